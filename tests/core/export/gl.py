"""Just enough OpenGL, with no display, to draw a mesh into floats."""
import ctypes
import re
from ctypes import byref, c_char_p, c_float, c_int, c_uint, c_void_p

import numpy

SHADERS = {"vert": 0x8B31, "tesc": 0x8E88, "tese": 0x8E87, "frag": 0x8B30}
TEXTURE_2D, TEXTURE_2D_ARRAY, RGBA, FLOAT, UNSIGNED_BYTE = 0x0DE1, 0x8C1A, 0x1908, 0x1406, 0x1401
RGBA8, SRGB8_ALPHA8, RGBA32F, NEAREST, LINEAR = 0x8058, 0x8C43, 0x8814, 0x2600, 0x2601
MAG_FILTER, MIN_FILTER, FRAMEBUFFER, COLOR_ATTACHMENT0 = 0x2800, 0x2801, 0x8D40, 0x8CE0
ARRAY_BUFFER, STATIC_DRAW, TRIANGLES, PATCHES, CW = 0x8892, 0x88E4, 4, 14, 0x0900
LINK_STATUS, ACTIVE_UNIFORMS, COLOR_AND_DEPTH = 0x8B82, 0x8B86, 0x4100
DEPTH24, DEPTH_ATTACHMENT, DEPTH_TEST = 0x81A6, 0x8D00, 0x0B71


class Context:
    def __init__(self):
        self.egl = egl = ctypes.CDLL("libEGL.so.1")
        for function in (egl.eglGetPlatformDisplay, egl.eglCreateContext, egl.eglGetProcAddress):
            function.restype = c_void_p
        surfaceless, opengl, none = 0x31DD, 0x30A2, 0x3038
        core_4_5 = (c_int * 7)(0x3098, 4, 0x30FB, 5, 0x30FD, 1, none)
        display = c_void_p(egl.eglGetPlatformDisplay(surfaceless, None, None))
        assert egl.eglInitialize(display, None, None) and egl.eglBindAPI(opengl)
        context = c_void_p(egl.eglCreateContext(display, None, None, core_4_5))
        assert egl.eglMakeCurrent(display, None, None, context)

    def __getattr__(self, name):
        return ctypes.CFUNCTYPE(c_int)(self.egl.eglGetProcAddress(b"gl" + name.encode()))

    def new(self, kind):
        name = c_uint()
        getattr(self, f"Gen{kind}s")(1, byref(name))
        return name

    def program(self, stages):
        program = self.CreateProgram()
        log = ctypes.create_string_buffer(4000)
        for stage, source in stages.items():
            shader = self.CreateShader(SHADERS[stage])
            # spirv-cross gives every texture the same binding.
            source = re.sub(r"layout\(binding = \d+\) uniform", "uniform", source)
            self.ShaderSource(shader, 1, byref(c_char_p(source.encode())), None)
            self.CompileShader(shader)
            self.GetShaderInfoLog(shader, len(log), None, log)
            assert b"error" not in log.value, log.value.decode()
            self.AttachShader(program, shader)
        self.LinkProgram(program)
        linked = c_int()
        self.GetProgramiv(program, LINK_STATUS, byref(linked))
        self.GetProgramInfoLog(program, len(log), None, log)
        assert linked.value, log.value.decode()
        return program

    def bind_texture(self, unit, texels, srgb, nearest):
        """`texels` is [slice,] row, column, RGBA; the first row is at T = 0. It has no mips."""
        target = TEXTURE_2D_ARRAY if texels.ndim == 4 else TEXTURE_2D
        self.ActiveTexture(0x84C0 + unit)
        self.BindTexture(target, self.new("Texture"))
        (self.TexImage3D if texels.ndim == 4 else self.TexImage2D)(
            target, 0, SRGB8_ALPHA8 if srgb else RGBA8, *texels.shape[-2::-1], 0, RGBA,
            UNSIGNED_BYTE, texels.tobytes())
        for parameter in (MIN_FILTER, MAG_FILTER):
            self.TexParameteri(target, parameter, NEAREST if nearest else LINEAR)

    def set_uniforms(self, program, vectors, textures):
        self.UseProgram(program)
        count, buffer = c_int(), ctypes.create_string_buffer(200)
        self.GetProgramiv(program, ACTIVE_UNIFORMS, byref(count))
        unit = 0
        for index in range(count.value):
            self.GetActiveUniformName(program, index, len(buffer), None, buffer)
            name, place = buffer.value.decode(), self.GetUniformLocation(program, buffer)
            if texture := re.match(r"SPIRV_Cross_Combined_?(Mw\w+?)(sampler_|Mw)", name):
                unit += 1
                self.bind_texture(unit, *textures[texture[1]])
                self.Uniform1i(place, unit)
            elif (vector := vectors.get(name.split(".")[-1].lstrip("_"))) is not None:
                upload = self.Uniform4fv if len(vector) == 4 else self.Uniform3fv
                upload(place, 1, (c_float * len(vector))(*vector))

    def draw(self, program, attributes, side, patches):
        """Fronts are clockwise, as in both engines. The picture's first row is the top."""
        self.ActiveTexture(0x84C0)
        self.BindTexture(TEXTURE_2D, target := self.new("Texture"))
        self.TexStorage2D(TEXTURE_2D, 1, RGBA32F, side, side)
        self.BindFramebuffer(FRAMEBUFFER, self.new("Framebuffer"))
        self.FramebufferTexture(FRAMEBUFFER, COLOR_ATTACHMENT0, target, 0)
        self.BindTexture(TEXTURE_2D, depth := self.new("Texture"))
        self.TexStorage2D(TEXTURE_2D, 1, DEPTH24, side, side)
        self.FramebufferTexture(FRAMEBUFFER, DEPTH_ATTACHMENT, depth, 0)
        self.Viewport(0, 0, side, side)
        self.Enable(DEPTH_TEST)
        self.Clear(COLOR_AND_DEPTH)
        self.FrontFace(CW)
        self.BindVertexArray(self.new("VertexArray"))
        for place, values in enumerate(attributes):
            data = values.astype("f4").tobytes()
            self.BindBuffer(ARRAY_BUFFER, self.new("Buffer"))
            self.BufferData(ARRAY_BUFFER, ctypes.c_ssize_t(len(data)), data, STATIC_DRAW)
            self.VertexAttribPointer(place, values.shape[1], FLOAT, 0, 0, None)
            self.EnableVertexAttribArray(place)
        self.DrawArrays(PATCHES if patches else TRIANGLES, 0, len(attributes[0]))
        pixels = numpy.zeros((side, side, 4), "f4")
        self.ReadPixels(0, 0, side, side, RGBA, FLOAT, pixels.ctypes.data_as(c_void_p))
        assert self.GetError() == 0
        return pixels[::-1]
