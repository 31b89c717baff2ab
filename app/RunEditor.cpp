#include "app/Commands.h"

namespace mw {

int runEditor(int, char**, const QString&)
{
    return 2;
}

} // namespace mw
