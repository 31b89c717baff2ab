#pragma once

#include <QCoreApplication>
#include <QString>

#include <exception>

namespace mw {

/// Gives code outside a QObject its translations: `Text::tr("...")`.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(mw::Text)
};

/// Bad input, or a failure of the machine; never a bug. Whoever throws has changed nothing.
class Error : public std::exception {
public:
    /// `cause` and `remedy` are whole sentences. `file` is empty where none is involved.
    Error(QString file, QString cause, QString remedy);

    const QString& file() const { return m_file; }
    const QString& cause() const { return m_cause; }
    const QString& remedy() const { return m_remedy; }

    /// All three, on one line.
    QString message() const { return QString::fromUtf8(m_message); }
    const char* what() const noexcept override { return m_message.constData(); }

private:
    QString m_file;
    QString m_cause;
    QString m_remedy;
    QByteArray m_message;
};

} // namespace mw
