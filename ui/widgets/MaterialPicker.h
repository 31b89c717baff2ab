#pragma once

#include "core/library/MaterialId.h"

#include <QComboBox>

namespace mw {

struct Library;

/// A drop-down of a library's materials, with their swatches.
class MaterialPicker : public QComboBox {
    Q_OBJECT

public:
    /// With a `noneLabel`, the first entry stands for the null id.
    explicit MaterialPicker(QString noneLabel = {}, QWidget* parent = nullptr);

    /// Keeps the choice. Neither setter emits picked().
    void setLibrary(const Library& library);
    void setMaterial(const MaterialId& material);
    MaterialId material() const;

signals:
    void picked(const mw::MaterialId& material);

private:
    QString m_noneLabel;
};

} // namespace mw
