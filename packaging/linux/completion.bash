# shellcheck shell=bash
# Sub-commands, options and their choices are read from the program's own --help.
_maskwright() {
    local program=$1 word=$2 previous=$3 help path=() offers typed
    local subcommands='/^subcommands:/I,$ s/^  \([a-z][a-z-]*\).*/\1/p'
    help=$("$program" --help)
    for typed in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        sed -n "$subcommands" <<<"$help" | grep -qxF -- "$typed" || break
        path+=("$typed")
        help=$("$program" "${path[@]}" --help)
    done

    if [[ $word == -* ]]; then
        offers=$(grep -oE -- '--[a-z][a-z-]*' <<<"$help")
    elif [[ $previous =~ ^--[a-z-]+$ ]]; then
        offers=$(grep -oE -- "$previous [a-z0-9-]+(\|[a-z0-9-]+)+" <<<"$help" | cut -d' ' -f2 | tr '|' ' ')
    elif ((COMP_CWORD == ${#path[@]} + 1)); then
        offers=$(sed -n "$subcommands" <<<"$help")
    fi
    mapfile -t COMPREPLY < <(compgen -W "${offers:-}" -- "$word" | sort -u)
}
complete -o default -F _maskwright maskwright
