#pragma once

#include "editor/document/edit.h"

#include <QCoreApplication>

namespace ringbrick {

/// Tells when edits have made a pack that the reader would refuse.
class PackLimit {
    Q_DECLARE_TR_FUNCTIONS(PackLimit)

public:
    explicit PackLimit(const Pack& pack);

    /// Call before each edit is applied.
    void foresee(const Edit& edit);
    /// Which limit the pack is past, for the user; empty when none. One that was too large when it
    /// was opened may keep that size.
    QString passedBy(const Pack& pack);

    /// All but the limit on the file's size.
    static QString countPassedBy(const Pack& pack);

private:
    /// Writing the pack to measure it takes long, so that waits until this passes the limit.
    std::size_t m_bytesAtMost;
    std::size_t m_bytesAllowed;
};

} // namespace ringbrick
