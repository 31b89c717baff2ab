#include "core/base/Error.h"

#include <QDir>

namespace mw {

Error::Error(QString file, QString cause, QString remedy)
    : m_file(std::move(file)), m_cause(std::move(cause)), m_remedy(std::move(remedy))
{
    const QString place = m_file.isEmpty() ? QString() : QDir::toNativeSeparators(m_file) + ": ";
    QString line = place + m_cause + ' ' + m_remedy;
    m_message = line.replace('\n', ' ').replace('\r', ' ').trimmed().toUtf8();
}

} // namespace mw
