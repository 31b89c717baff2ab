#pragma once

#include <functional>

namespace mw {

class JsonReader;
class OptionForm;
class Workbench;
struct Snapshot;

/// Makes the form edit the document: live while dragging, and one undo step for each change.
/// `apply` gets an object with the one key that changed, ready for OptionTable::apply.
void bindOptionForm(Workbench& workbench, OptionForm& form,
                    std::function<void(Snapshot&, const JsonReader& change)> apply);

} // namespace mw
