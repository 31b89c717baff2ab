"""Compiles HLSL with glslang, and turns it into GLSL with spirv-cross."""
import functools
import re
import subprocess
import tempfile
from pathlib import Path


def run(command, text=None):
    result = subprocess.run(command, input=text, capture_output=True, encoding="utf-8",
                            errors="replace")
    if result.returncode != 0:
        raise AssertionError(
            f"{command[0]} failed:\n{result.stdout[-2000:]}{result.stderr[-2000:]}")
    return result.stdout


def preprocess(source, include_folder, defines=()):
    text = run(["c++", "-E", "-P", "-w", "-undef", "-nostdinc", "-x", "c", f"-I{include_folder}",
                *(f"-D{define}" for define in defines), "-"], source)
    return re.sub(r"^\s*#\s*pragma.*$", "", text, flags=re.M)


@functools.cache
def compile_stage(source, stage, entry, to_glsl=False):
    """Raises AssertionError with the compiler's words."""
    with tempfile.TemporaryDirectory() as folder:
        file, binary = Path(folder, "shader.hlsl"), Path(folder, "shader.spv")
        file.write_text(source)
        # Optimising is slow, and needed only to remove the textures that are passed as arguments.
        try:
            run(["glslangValidator", "-D", "-V", "-S", stage, "-e", entry, "--amb", "--aml",
                 *([] if to_glsl else ["-Od"]), "-o", binary, file])
        except AssertionError as error:
            line = re.search(r"shader.hlsl:(\d+)", str(error))
            error.add_note(source.split("\n")[int(line[1]) - 1] if line else "")
            raise
        if to_glsl:
            return run(["spirv-cross", "--version", "450", "--no-es",
                        "--glsl-emit-ubo-as-plain-uniforms", binary])
