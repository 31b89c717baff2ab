#include "core/base/Parallel.h"
#include "core/image/Decoders.h"
#include "core/image/RowWriters.h"

#include <QIODevice>
#include <QtEndian>

#include <Iex.h>
#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfIO.h>
#include <ImfInputFile.h>
#include <ImfOutputFile.h>
#include <ImfRgbaFile.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <set>

namespace mw {
namespace {

class SourceStream : public Imf::IStream {
public:
    explicit SourceStream(const QByteArray& bytes) : IStream(""), m_bytes(bytes) {}

    bool read(char* target, int count) override
    {
        const auto size = std::uint64_t(m_bytes.size());
        if (m_offset > size || std::uint64_t(count) > size - m_offset) {
            throw Iex::InputExc("it ends too soon");
        }
        std::memcpy(target, m_bytes.constData() + m_offset, size_t(count));
        m_offset += std::uint64_t(count);
        return m_offset < size;
    }
    std::uint64_t tellg() override { return m_offset; }
    void seekg(std::uint64_t offset) override { m_offset = offset; }

private:
    const QByteArray& m_bytes;
    std::uint64_t m_offset = 0;
};

class DeviceStream : public Imf::OStream {
public:
    explicit DeviceStream(QIODevice& device) : OStream(""), m_device(device) {}

    void write(const char* bytes, int count) override { m_device.write(bytes, count); }
    std::uint64_t tellp() override { return std::uint64_t(m_device.pos()); }
    void seekp(std::uint64_t offset) override { m_device.seek(qint64(offset)); }

private:
    QIODevice& m_device;
};

/// The channels that make the picture: those of the first layer that has colour, else its one
/// grey channel, whatever the name.
std::vector<std::string> pictureChannels(const Imf::ChannelList& list)
{
    std::set<std::string> layers;
    list.layers(layers);
    std::vector<std::string> prefixes = {""};
    for (const std::string& layer : layers) {
        prefixes.push_back(layer + '.');
    }
    for (const std::string& prefix : prefixes) {
        const auto has = [&](char name) { return list.findChannel(prefix + name) != nullptr; };
        std::vector<std::string> names;
        if (int(has('R')) + int(has('G')) + int(has('B')) >= 2) {
            names = {prefix + 'R', prefix + 'G', prefix + 'B'};
        } else if (has('X') && has('Y') && has('Z')) {
            names = {prefix + 'X', prefix + 'Y', prefix + 'Z'};
        }
        for (const char grey : {'Y', 'R', 'G', 'B', 'V'}) {
            if (names.empty() && has(grey)) {
                names = {prefix + grey};
            }
        }
        if (!names.empty()) {
            if (has('A')) {
                names.push_back(prefix + 'A');
            }
            return names;
        }
    }
    return list.begin() == list.end() ? std::vector<std::string>()
                                      : std::vector<std::string>{list.begin().name()};
}

Picture allocate(const ImageSource& source, const Imath::Box2i& window, int channels)
{
    return source.allocate(qint64(window.max.x) - window.min.x + 1,
                           qint64(window.max.y) - window.min.y + 1, channels, Depth::Float);
}

/// Only the RGBA interface rebuilds colour from luminance and subsampled chroma.
Picture readLuminanceChroma(const ImageSource& source)
{
    SourceStream stream(source.bytes);
    Imf::RgbaInputFile file(stream);
    const Imath::Box2i window = file.dataWindow();
    Picture picture = allocate(source, window, 4);
    std::vector<Imf::Rgba> line(size_t(picture.width()));
    file.setFrameBuffer(line.data() - window.min.x, 1, 0);
    for (int y = 0; y < picture.height(); ++y) {
        file.readPixels(window.min.y + y);
        std::ranges::transform(line, reinterpret_cast<glm::vec4*>(picture.row(y)), [](auto texel) {
            return glm::vec4(float(texel.r), float(texel.g), float(texel.b), float(texel.a));
        });
    }
    return picture;
}

Imf::FrameBuffer interleaved(const std::vector<std::string>& names, const void* samples,
                             const Imath::Box2i& window)
{
    Imf::FrameBuffer frame;
    for (size_t channel = 0; channel < names.size(); ++channel) {
        frame.insert(names[channel],
                     Imf::Slice::Make(Imf::FLOAT, static_cast<const float*>(samples) + channel,
                                      window, names.size() * sizeof(float)));
    }
    return frame;
}

/// The data window is the picture, wherever it lies against the display window.
Picture read(const ImageSource& source)
{
    // The header alone first: opening the file allocates tables for the size that it claims.
    SourceStream stream(source.bytes);
    std::array<char, 8> start{};
    stream.read(start.data(), start.size());
    int version = qFromLittleEndian<int>(&start[4]);
    Imf::Header header;
    header.readFrom(stream, version);
    if (header.channels().findChannel("RY")) {
        allocate(source, header.dataWindow(), 4);
        return readLuminanceChroma(source);
    }
    const std::vector<std::string> names = pictureChannels(header.channels());
    Picture picture = allocate(source, header.dataWindow(), int(names.size()));

    stream.seekg(0);
    Imf::InputFile file(stream);
    if (!file.isComplete()) {
        source.cutShort();
    }
    const Imath::Box2i window = header.dataWindow();
    file.setFrameBuffer(interleaved(names, picture.row(0), window));
    file.readPixels(window.min.y, window.max.y);
    return picture;
}

} // namespace

Picture decodeExr(const ImageSource& source)
{
    try {
        return read(source);
    } catch (const Iex::BaseExc& error) {
        source.damaged(QString::fromUtf8(error.what()).remove(" \"\""));
    }
}

void writeExr(QIODevice& device, const Rows<float>& rows)
{
    std::vector<std::string> names = {"R", "G", "B", "A"};
    names.resize(size_t(rows.channels));
    if (rows.channels == 1) {
        names = {"Y"};
    }
    Imf::Header header(rows.width, rows.height);
    header.compression() = Imf::ZIP_COMPRESSION;
    header.zipCompressionLevel() = 1;
    for (const std::string& name : names) {
        header.channels().insert(name, Imf::Channel(Imf::FLOAT));
    }
    DeviceStream stream(device);
    Imf::OutputFile file(stream, header);

    constexpr int bandRows = 64;
    const size_t rowSamples = size_t(rows.width) * names.size();
    std::vector<float> band(rowSamples * bandRows);
    for (int top = 0; top < rows.height; top += bandRows) {
        const int count = std::min(bandRows, rows.height - top);
        parallelFor(count, [&](int y) { rows.fill(top + y, &band[size_t(y) * rowSamples]); }, 16);
        file.setFrameBuffer(
            interleaved(names, band.data(), {{0, top}, {rows.width - 1, top + count - 1}}));
        file.writePixels(count);
    }
}

} // namespace mw
