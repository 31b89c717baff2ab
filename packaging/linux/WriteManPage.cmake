# Writes PAGE.gz from the --help of PROGRAM and of each of its sub-commands, so the two never differ.

function(describe words)
    execute_process(COMMAND "${PROGRAM}" ${words} --help OUTPUT_VARIABLE help
                    OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    string(REPLACE "${PROGRAM}" maskwright text "${help}")
    string(REPLACE "\\" "\\e" text "${text}")
    string(REPLACE "-" "\\-" text "${text}")
    string(REGEX REPLACE "\n([.'])" "\n\\\\&\\1" text "${text}")
    list(JOIN words " " title)
    string(APPEND COMMANDS ".SS maskwright ${title}\n.nf\n${text}\n.fi\n")

    string(REGEX MATCH "\n(Subcommands|SUBCOMMANDS):.*" listing "${help}")
    string(REGEX MATCHALL "\n  [a-z][a-z-]*" names "${listing}")
    foreach(name IN LISTS names)
        string(STRIP "${name}" name)
        set(longer ${words} ${name})
        describe("${longer}")
    endforeach()
    set(COMMANDS "${COMMANDS}" PARENT_SCOPE)
endfunction()

describe("")
configure_file("${CMAKE_CURRENT_LIST_DIR}/maskwright.1.in" "${PAGE}" @ONLY)
execute_process(COMMAND gzip --best --no-name --force "${PAGE}" COMMAND_ERROR_IS_FATAL ANY)
