#include "core/image/RunDeflate.h"

#include <QtEndian>

#include <algorithm>
#include <array>
#include <bit>
#include <queue>
#include <vector>

// The format is RFC 1951's.

namespace mw {
namespace {

constexpr int endOfBlock = 256;
constexpr int symbolCount = 286;
constexpr int longestCode = 15;
constexpr size_t longestMatch = 258;
constexpr size_t shortestRun = 8; ///< One word, so that the search is a single comparison.

using Counts = std::array<std::uint32_t, symbolCount>;
using Lengths = std::array<int, symbolCount>;

struct Bits {
    std::uint32_t value = 0;
    int count = 0;
};

struct Match {
    std::uint32_t start = 0;
    std::uint32_t length = 0;
};

/// A length or a distance: a symbol for its bracket, and extra bits for its place in it.
struct Bracket {
    int symbol = 0;
    Bits extra;
};

/// Brackets double in width after every `2^stepBits` of them.
Bracket bracketOf(std::uint32_t offset, int stepBits)
{
    const int extraBits = std::max(int(std::bit_width(offset)) - stepBits - 1, 0);
    return {(extraBits << stepBits) + int(offset >> extraBits),
            {offset & ((1u << extraBits) - 1), extraBits}};
}

Bracket lengthBracket(std::uint32_t length)
{
    Bracket bracket = length == longestMatch ? Bracket{28, {}} : bracketOf(length - 3, 2);
    bracket.symbol += endOfBlock + 1;
    return bracket;
}

class BitWriter {
public:
    /// There must be room for a word past the last byte.
    explicit BitWriter(char* target) : m_next(target) {}

    void put(Bits bits)
    {
        m_pending |= std::uint64_t(bits.value) << m_count;
        m_count += bits.count;
        qToLittleEndian(m_pending, m_next);
        m_next += m_count >> 3;
        m_pending >>= m_count & ~7;
        m_count &= 7;
    }
    void padToByte() { put({0, -m_count & 7}); }
    const char* end() const { return m_next; }

private:
    char* m_next;
    std::uint64_t m_pending = 0;
    int m_count = 0;
};

/// Huffman codes go into the stream from their top bit down.
Bits reversed(std::uint32_t code, int length)
{
    Bits bits{0, length};
    for (int bit = 0; bit < length; ++bit) {
        bits.value = bits.value << 1 | (code >> bit & 1);
    }
    return bits;
}

std::vector<Match> findRuns(std::span<const std::uint8_t> bytes, size_t period)
{
    const auto change = [&](size_t at) {
        return qFromLittleEndian<quint64>(&bytes[at]) ^
               qFromLittleEndian<quint64>(&bytes[at - period]);
    };
    std::vector<Match> matches;
    for (size_t at = period; at + shortestRun <= bytes.size();) {
        if (const quint64 differences = change(at); differences != 0) {
            at += size_t(std::bit_width(differences) + 7) / 8; // Past the last byte that differs.
            continue;
        }
        size_t end = at;
        for (size_t same = 8; same == 8 && end + 8 <= bytes.size(); end += same) {
            same = size_t(std::countr_zero(change(end))) / 8;
        }
        while (end - at >= 3) {
            const size_t length = std::min(end - at, longestMatch);
            matches.push_back({std::uint32_t(at), std::uint32_t(length)});
            at += length;
        }
    }
    return matches;
}

/// Huffman's construction, with the counts flattened until no code is too long.
Lengths codeLengths(Counts counts)
{
    for (;;) {
        using Node = std::pair<std::uint32_t, size_t>; // Weight and index.
        std::priority_queue<Node, std::vector<Node>, std::greater<>> lightest;
        for (size_t symbol = 0; symbol < counts.size(); ++symbol) {
            if (counts[symbol] > 0) {
                lightest.emplace(counts[symbol], symbol);
            }
        }
        std::vector<size_t> parents(counts.size()); // 0 for a root.
        while (lightest.size() > 1) {
            std::uint32_t weight = 0;
            for (int child = 0; child < 2; ++child, lightest.pop()) {
                weight += lightest.top().first;
                parents[lightest.top().second] = parents.size();
            }
            lightest.emplace(weight, parents.size());
            parents.push_back(0);
        }
        Lengths lengths{};
        for (size_t symbol = 0; symbol < counts.size(); ++symbol) {
            for (size_t node = parents[symbol]; node != 0; node = parents[node]) {
                ++lengths[symbol];
            }
        }
        if (std::ranges::max(lengths) <= longestCode) {
            return lengths;
        }
        for (std::uint32_t& count : counts) {
            count = (count + 3) / 4;
        }
    }
}

std::array<Bits, symbolCount> canonicalCodes(const Lengths& lengths)
{
    std::array<Bits, symbolCount> codes{};
    std::uint32_t next = 0;
    for (int length = 1; length <= longestCode; ++length, next <<= 1) {
        for (size_t symbol = 0; symbol < lengths.size(); ++symbol) {
            if (lengths[symbol] == length) {
                codes[symbol] = reversed(next++, length);
            }
        }
    }
    return codes;
}

/// Code lengths are spelled out at four bits each. The distance in use gets the one-bit code 0.
void putBlockHeader(BitWriter& writer, const Lengths& lengths, int distanceSymbol)
{
    constexpr int distanceCount = 7;
    writer.put({0b100, 3}); // Not the last; dynamic codes.
    writer.put({symbolCount - 257, 5});
    writer.put({distanceCount - 1, 5});
    writer.put({19 - 4, 4});
    for (int symbol = 0; symbol < 19; ++symbol) {
        writer.put({symbol < 3 ? 0u : 4u, 3}); // The three repeat codes come first, and are unused.
    }
    for (const int length : lengths) {
        writer.put(reversed(std::uint32_t(length), 4));
    }
    // A second, unused distance completes the code, as the strictest readers ask.
    for (int symbol = 0; symbol < distanceCount; ++symbol) {
        writer.put(reversed(symbol == distanceSymbol || symbol == distanceCount - 1, 4));
    }
}

template <class OnLiteral, class OnMatch>
void visit(std::span<const std::uint8_t> bytes, const std::vector<Match>& matches,
           const OnLiteral& onLiteral, const OnMatch& onMatch)
{
    size_t at = 0;
    for (const Match& match : matches) {
        std::ranges::for_each(bytes.subspan(at, match.start - at), onLiteral);
        onMatch(lengthBracket(match.length));
        at = match.start + match.length;
    }
    std::ranges::for_each(bytes.subspan(at), onLiteral);
}

} // namespace

QByteArray deflateRuns(std::span<const std::uint8_t> bytes, int period)
{
    const std::vector<Match> matches = findRuns(bytes, size_t(period));
    Counts counts{};
    counts[endOfBlock] = 1;
    visit(
        bytes, matches, [&](std::uint8_t byte) { ++counts[byte]; },
        [&](const Bracket& length) { ++counts[size_t(length.symbol)]; });
    const Lengths lengths = codeLengths(counts);
    const auto codes = canonicalCodes(lengths);
    const Bracket distance = bracketOf(std::uint32_t(period - 1), 1);

    constexpr size_t framingBytes = 256;
    size_t bitCount = matches.size() * 8; // At most, for the extra bits and the distance.
    for (size_t symbol = 0; symbol < counts.size(); ++symbol) {
        bitCount += size_t(counts[symbol]) * size_t(lengths[symbol]);
    }
    QByteArray packed(qsizetype(bitCount / 8 + framingBytes), Qt::Uninitialized);
    BitWriter writer(packed.data());
    putBlockHeader(writer, lengths, distance.symbol);
    visit(
        bytes, matches, [&](std::uint8_t byte) { writer.put(codes[byte]); },
        [&](const Bracket& length) {
            writer.put(codes[size_t(length.symbol)]);
            writer.put(length.extra);
            writer.put({distance.extra.value << 1, distance.extra.count + 1});
        });
    writer.put(codes[endOfBlock]);

    writer.put({0, 3}); // An empty stored block, which ends on a byte.
    writer.padToByte();
    writer.put({0xFFFF0000, 32});
    packed.resize(writer.end() - packed.constData());
    return packed;
}

QByteArray finalDeflateBlock()
{
    return {"\x03\x00", 2};
}

} // namespace mw
