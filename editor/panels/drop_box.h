#pragma once

#include "engine/level/pack.h"
#include <QComboBox>

namespace ringbrick {

/// Picks an item's name from the pack's own and the usual ones, or takes any other that is typed.
/// Empty is no drop. Items are shown in the user's language, and given and signalled as they are
/// stored.
class DropBox : public QComboBox {
    Q_OBJECT

public:
    /// The pack must outlast it.
    explicit DropBox(const PackInfo& pack, QWidget* parent = nullptr);

    /// Nothing stands for several different ones.
    void showDrop(const std::optional<std::string>& drop);
    void showPopup() override;

signals:
    /// Only for what the user does, and with each key.
    void edited(const std::string& drop);
    void finished();

protected:
    bool event(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void listItems();
    std::string storedDrop(const QString& typed) const;

    const PackInfo& m_pack;
};

} // namespace ringbrick
