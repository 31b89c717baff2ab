#pragma once

#include "core/document/Document.h"
#include "core/paint/Region.h"

#include <QColor>

namespace mw {

struct Camera;
struct DetailArrays;
struct ViewSettings;

/// Texels lit up in both views. The colour's alpha is its strength.
struct Highlight {
    Region region;
    QColor color;
};

/// A place on the character for the views to go to.
struct Spot {
    glm::vec3 position{0};
    glm::vec3 normal{0, 0, 1};
    float radius = 0.1f; ///< Metres around the position to show.
    int set = -1;        ///< With `uv`, for the UV view; -1 leaves that view as it is.
    glm::vec2 uv{0};
};

/// What the areas of the window share, apart from the widgets. Interface thread only.
/// A setter signals only if the value differs.
class EditorState : public QObject {
    Q_OBJECT

public:
    EditorState();
    ~EditorState() override;

    /// Null while no character is open.
    Document* document() const { return m_document.get(); }
    /// The character's file; empty until a new one is saved.
    const QString& path() const { return m_path; }
    /// The file's stem, or what an unsaved character is to be called.
    const QString& name() const { return m_name; }
    bool isModified() const { return m_modified; }

    /// While on, nothing may alter the document.
    bool reviewMode() const { return m_reviewMode; }
    void setReviewMode(bool on);
    bool canEdit() const { return m_document && !m_reviewMode; }

    /// In range whenever there is a document, whatever is undone.
    int activeSet() const { return m_activeSet; }
    void setActiveSet(int set);

    /// In the library, or null if that is empty.
    const MaterialId& material() const { return m_material; }
    const MaterialId& previousMaterial() const { return m_previousMaterial; }
    void setMaterial(const MaterialId& material);

    /// Null unless one material is shown alone.
    const MaterialId& solo() const;
    void setSolo(const MaterialId& material);

    /// Cleared when the mesh changes.
    const TriangleFlags& hiddenTriangles() const;
    void setHiddenTriangles(TriangleFlags hidden);

    /// By the name that their owner gave. One goes when its sets are resized or replaced.
    const std::map<QString, Highlight>& highlights() const { return m_highlights; }
    void setHighlight(const QString& name, Highlight highlight);
    void clearHighlight(const QString& name);

    /// Includes the solo material and the hidden triangles.
    const ViewSettings& viewSettings() const { return *m_viewSettings; }
    void changeViewSettings(const std::function<void(ViewSettings&)>& change);
    /// Of the 3D view.
    const Camera& camera() const { return *m_camera; }
    void setCamera(const Camera& camera);
    void flyTo(const Spot& spot) { emit flightRequested(spot); }

    /// Never null. Built in the background, so for a moment they may be of an earlier library.
    const std::shared_ptr<const DetailArrays>& detailArrays() const { return m_detailArrays; }
    /// Says that a map's file changed on disk: the arrays are built again, and views reload.
    void reloadTextures();

    // For the code that opens and saves.
    void setDocument(std::unique_ptr<Document> document, const QString& path, const QString& name);
    void setSaved(const QString& path);
    void setModified(bool modified);
    void setDetailArrays(std::shared_ptr<const DetailArrays> arrays);

signals:
    /// A character was opened, replaced or closed. changed() and settled() follow.
    void opened();
    /// As Document's, for whichever is open; document() may be null.
    void changed();
    void settled();
    /// The path may be new.
    void saved();
    void modifiedChanged();
    void reviewModeChanged();
    void activeSetChanged();
    void materialChanged();
    void soloChanged();
    void hiddenTrianglesChanged();
    void highlightsChanged();
    void viewSettingsChanged();
    void cameraChanged();
    void flightRequested(const mw::Spot& spot);
    void detailArraysChanged();
    void texturesChanged();

private:
    void followDocument();

    std::unique_ptr<Document> m_document;
    QString m_path;
    QString m_name;
    bool m_modified = false;
    bool m_reviewMode = false;
    int m_activeSet = 0;
    MaterialId m_material;
    MaterialId m_previousMaterial;
    std::shared_ptr<const Mesh> m_mesh; ///< The one that the hidden triangles are of.
    std::map<QString, Highlight> m_highlights;
    std::unique_ptr<ViewSettings> m_viewSettings;
    std::unique_ptr<Camera> m_camera;
    std::shared_ptr<const DetailArrays> m_detailArrays;
};

} // namespace mw
