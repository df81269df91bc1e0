#pragma once

#include "editor/document/document.h"

namespace ringbrick {

/// Duplicates the selection. While the last copy is still selected, the next one is moved and
/// turned from it as it has been from its own original, so a few presses make a stair or a circle.
class Duplicator : public QObject {
public:
    explicit Duplicator(Document& document, QObject* parent = nullptr);

    /// Inside a transaction. The copies are selected.
    void duplicate();

private:
    Document& m_document;
    std::optional<Level> m_original; ///< Of what is selected, if that is the last copy.
};

} // namespace ringbrick
