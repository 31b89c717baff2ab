#include "core/export/unity/UnityPackage.h"

#include "core/export/unity/UnityYaml.h"

#include <QIODevice>

#include <archive.h>
#include <archive_entry.h>
#include <map>

namespace mw {
namespace {

/// A gzipped ustar archive in memory, with no dates or owners.
class Tarball {
public:
    Tarball()
    {
        archive_write_set_format_ustar(m_archive.get());
        archive_write_add_filter_gzip(m_archive.get());
        archive_write_set_options(m_archive.get(), "gzip:!timestamp,gzip:compression-level=1");
        archive_write_set_bytes_in_last_block(m_archive.get(), 1);
        const auto append = [](archive*, void* bytes, const void* data, size_t size) {
            static_cast<QByteArray*>(bytes)->append(static_cast<const char*>(data),
                                                    qsizetype(size));
            return la_ssize_t(size);
        };
        check(archive_write_open(m_archive.get(), &m_bytes, nullptr, append, nullptr));
    }

    /// A name that ends in a slash is a folder's.
    void add(const QByteArray& name, const QByteArray& content = {})
    {
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(
            archive_entry_new(), archive_entry_free);
        archive_entry_set_pathname(entry.get(), name.constData());
        archive_entry_set_mode(entry.get(), name.endsWith('/') ? AE_IFDIR | 0755 : AE_IFREG | 0644);
        archive_entry_set_size(entry.get(), content.size());
        check(archive_write_header(m_archive.get(), entry.get()));
        check(archive_write_data(m_archive.get(), content.constData(), size_t(content.size())));
    }

    /// With the inner name that Unity's own packages have, which libarchive cannot write.
    QByteArray finish()
    {
        constexpr int flagsOffset = 3;
        constexpr char hasName = 8;
        constexpr int headerSize = 10;
        check(archive_write_close(m_archive.get()));
        m_bytes[flagsOffset] = hasName;
        return m_bytes.insert(headerSize, QByteArray("archtemp.tar") + '\0');
    }

private:
    /// With names this short and no file behind it, only memory can fail.
    static void check(la_ssize_t status)
    {
        if (status < 0) {
            throw std::bad_alloc();
        }
    }

    QByteArray m_bytes;
    std::unique_ptr<archive, decltype(&archive_write_free)> m_archive{archive_write_new(),
                                                                      archive_write_free};
};

} // namespace

OutputFile unityPackage(const QString& path, std::vector<OutputFile> files,
                        const QString& destination)
{
    std::map<QString, OutputFile> byPath;
    QByteArrayList recipes;
    for (OutputFile& file : files) {
        recipes << file.path.toUtf8() << file.recipe;
        byPath.emplace(QString(file.path), std::move(file));
    }
    return {path, recipeOf(recipes), [byPath = std::move(byPath), destination](QIODevice& device) {
                Tarball tarball;
                for (const auto& [name, file] : byPath) {
                    if (!name.endsWith(".meta")) {
                        continue;
                    }
                    const QString asset = name.chopped(qstrlen(".meta"));
                    const QByteArray meta = file.bytes();
                    const QByteArray folder = UnityYaml::parse(meta)["guid"].value() + '/';
                    tarball.add(folder);
                    if (const auto content = byPath.find(asset); content != byPath.end()) {
                        tarball.add(folder + "asset", content->second.bytes());
                    }
                    tarball.add(folder + "asset.meta", meta);
                    tarball.add(folder + "pathname", (destination + '/' + asset).toUtf8());
                }
                device.write(tarball.finish());
            }};
}

} // namespace mw
