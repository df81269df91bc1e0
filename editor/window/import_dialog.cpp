#include "editor/window/import_dialog.h"

#include "editor/panels/dialogs.h"
#include "engine/formats/file_names.h"
#include "engine/picture/board_painter.h"
#include "engine/ui/captions.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QScreen>
#include <QSpinBox>
#include <QTimer>

namespace ringbrick {
namespace {

constexpr QSize largestPreview(480, 380);
constexpr int pauseMilliseconds = 60;

class ImportDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ImportDialog)

public:
    ImportDialog(QWidget& window, const QString& path, LoadedPack& loaded)
        : QDialog(&window), m_path(path), m_loaded(loaded), m_preview(new QLabel),
          m_count(new QLabel), m_buttons(okAndCancel(*this))
    {
        setWindowTitle(plainWindowTitle(tr("Import %1").arg(shownName(path))));
        m_preview->setFixedSize(largestPreview.boundedTo(screen()->availableSize() * 0.6));
        m_count->setObjectName("importCount");
        m_count->setTextFormat(Qt::PlainText);
        m_count->setWordWrap(true);
        auto* choices = new QFormLayout;
        if (loaded.format->isPicture)
            addMosaicChoices(*choices, m_options.mosaic, m_pause);
        else
            addLayerChoices(*choices);
        choices->addRow(m_count);
        auto* grid = new QGridLayout(this);
        grid->setColumnMinimumWidth(0, 220);
        grid->addLayout(choices, 0, 0);
        grid->addWidget(m_preview, 0, 1);
        grid->addWidget(m_buttons, 1, 0, 1, 2);
        m_pause.setSingleShot(true);
        m_pause.setInterval(pauseMilliseconds);
        connect(&m_pause, &QTimer::timeout, this, &ImportDialog::reload);
        showPreview();
    }

    void accept() override
    {
        if (m_pause.isActive())
            reload();
        if (m_buttons->button(QDialogButtonBox::Ok)->isEnabled())
            QDialog::accept();
    }

private:
    void addLayerChoices(QFormLayout& rows)
    {
        auto* list = new QListWidget;
        list->setAccessibleName(tr("Layers"));
        QMap<QString, QListWidgetItem*> items; // Layers of one name go together.
        for (const LayerChoice& layer : m_loaded.layers) {
            QListWidgetItem*& item = items[layer.name];
            item = item ? item : new QListWidgetItem(list);
            const int things = item->data(Qt::UserRole + 1).toInt() + layer.things;
            item->setText(tr("%1 (%2)").arg(layer.name.simplified(), locale().toString(things)));
            item->setData(Qt::UserRole, layer.name);
            item->setData(Qt::UserRole + 1, things);
            item->setCheckState(layer.isTaken || item->checkState() == Qt::Checked ? Qt::Checked
                                                                                   : Qt::Unchecked);
        }
        connect(list, &QListWidget::itemChanged, this, [this, items] {
            m_options.layers.emplace();
            for (const QListWidgetItem* item : items) {
                if (item->checkState() == Qt::Checked)
                    m_options.layers->append(item->data(Qt::UserRole).toString());
            }
            m_pause.start();
        });
        rows.addRow(new QLabel(tr("Take bricks from these layers:")));
        rows.addRow(list);
    }

    void reload()
    {
        m_pause.stop();
        try {
            m_loaded = loadPack(m_path, m_options);
            showPreview();
        } catch (const FileError& error) {
            m_count->setText(error.what());
            m_buttons->button(QDialogButtonBox::Ok)->setEnabled(false);
        }
    }

    void showPreview()
    {
        const Pack& pack = m_loaded.pack;
        m_preview->setPixmap(QPixmap::fromImage(
            levelPicture(pack, pack.levels[0], m_preview->size(), devicePixelRatio())));
        m_count->setText(tr("Bricks: %L1  ·  Kinds: %L2")
                             .arg(pack.levels[0].brickCount())
                             .arg(pack.kinds.size()));
        m_buttons->button(QDialogButtonBox::Ok)->setEnabled(true);
    }

    QString m_path;
    LoadedPack& m_loaded;
    ImportOptions m_options;
    QLabel* m_preview;
    QLabel* m_count;
    QDialogButtonBox* m_buttons;
    QTimer m_pause;
};

} // namespace

void addMosaicChoices(QFormLayout& rows, Mosaic& mosaic, QTimer& pause)
{
    auto* shape = new QComboBox;
    shape->setObjectName("mosaicShape");
    shape->addItems({ImportDialog::tr("Blocks"), ImportDialog::tr("Rings")});
    QObject::connect(shape, &QComboBox::currentIndexChanged, &pause, [&mosaic, &pause](int index) {
        mosaic.ofRings = index == 1;
        pause.start();
    });
    rows.addRow(ImportDialog::tr("&Made of"), shape);
    const auto addNumber = [&](const char* name, const QString& label, int& number, int least,
                               int most) {
        auto* box = new QSpinBox;
        box->setObjectName(name);
        box->setRange(least, most);
        box->setValue(number);
        QObject::connect(box, &QSpinBox::valueChanged, &pause, [&number, &pause](int value) {
            number = value;
            pause.start();
        });
        rows.addRow(label, box);
        return box;
    };
    QSpinBox* size =
        addNumber("mosaicSize", ImportDialog::tr("&Size"), mosaic.size, 0, Mosaic::largestSize);
    size->setSpecialValueText(ImportDialog::tr("Automatic"));
    size->setToolTip(ImportDialog::tr("Bricks along the longer side, or rings."));
    addNumber("mosaicColors", ImportDialog::tr("&Colours"), mosaic.colors, 0, Mosaic::mostColors)
        ->setSpecialValueText(ImportDialog::tr("Automatic"));
}

bool adjustImport(QWidget& window, const QString& path, LoadedPack& loaded)
{
    const auto isLeftOut = [](const LayerChoice& layer) {
        return !layer.isTaken && layer.things > 0;
    };
    const bool hasChoice = loaded.format->isPicture || loaded.layers.size() > 1 ||
                           std::ranges::any_of(loaded.layers, isLeftOut);
    return !hasChoice || ImportDialog(window, path, loaded).exec() == QDialog::Accepted;
}

} // namespace ringbrick
