#include "ui/shell/OptionBinding.h"

#include "ui/shell/Workbench.h"
#include "ui/widgets/OptionForm.h"

namespace mw {

void bindOptionForm(Workbench& workbench, OptionForm& form,
                    std::function<void(Snapshot&, const JsonReader& change)> apply)
{
    const auto preview = [&workbench, apply = std::move(apply)](const QString& key,
                                                                const QJsonValue& value) {
        return workbench.preview([&](Snapshot& snapshot) {
            const Snapshot& before = workbench.state().document()->committed();
            snapshot = before;
            apply(snapshot, JsonReader(QJsonObject{{key, value}}));
            // A drag that ends where it began is no edit, though it made a new library.
            if (*snapshot.library == *before.library) {
                snapshot.library = before.library;
            }
        });
    };
    QObject::connect(&form, &OptionForm::previewed, &form, preview);
    QObject::connect(&form, &OptionForm::committed, &form,
                     [&workbench, &form, preview](const QString& key, const QJsonValue& value) {
                         if (preview(key, value)) {
                             workbench.state().document()->commit(
                                 OptionForm::tr("Change %1").arg(form.labelOf(key).toLower()));
                         }
                     });
}

} // namespace mw
