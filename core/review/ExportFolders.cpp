#include "core/review/ExportFolders.h"

#include "core/base/Files.h"

namespace mw {

std::vector<ExportRecord*> ExportFolders::around(const Character& character, const QString& path)
{
    std::vector<ExportRecord*> records;
    const auto add = [&](ExportRecord* record) {
        if (record && std::ranges::count(records, record) == 0) {
            records.push_back(record);
        }
    };
    if (const auto remembered = rememberedExport(character)) {
        add(recordIn(absolutePath(remembered->folder)));
    }
    for (const QString& file : {path, character.libraryPath}) {
        if (!file.isEmpty()) {
            std::ranges::for_each(recordsAround(QFileInfo(absolutePath(file)).path()), add);
        }
    }
    return records;
}

ExportRecord* ExportFolders::recordIn(const QString& folder)
{
    ExportRecord& record = m_records.try_emplace(folder, folder).first->second;
    return record.isEmpty() ? nullptr : &record;
}

const std::vector<ExportRecord*>& ExportFolders::recordsAround(const QString& home)
{
    const auto [entry, isNew] = m_homes.try_emplace(home);
    std::vector<ExportRecord*>& records = entry->second;
    if (isNew) {
        records.push_back(recordIn(home));
        for (const QString& name : QDir(home).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            records.push_back(recordIn(QDir(home).filePath(name)));
        }
        std::erase(records, nullptr);
    }
    return records;
}

} // namespace mw
