#include "engine/player/speaker.h"

#include "tests/support/suite.h"

#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>
#include <QtEndian>

#include <csignal>

using namespace ringbrick;
using namespace ringbrick::test;

/// Plays through a sound server of its own, and listens there.
class SpeakerTest : public QObject {
    Q_OBJECT

    /// The loudest sample since the last call.
    int heard()
    {
        m_recording += m_recorder.readAllStandardOutput();
        int peak = 0;
        for (; m_listened + 1 < m_recording.size(); m_listened += 2)
            peak = std::max(
                peak, std::abs(qFromLittleEndian<qint16>(m_recording.constData() + m_listened)));
        return peak;
    }

    void startServer()
    {
        const QString socket = m_home.filePath("socket");
        QFile::remove(socket);
        m_server.start("pulseaudio",
                       {"-n", "--exit-idle-time=-1", "-L",
                        "module-null-sink sink_name=test norewinds=1", "-L",
                        "module-native-protocol-unix auth-anonymous=1 socket=" + socket});
        QTRY_VERIFY(QFileInfo::exists(socket));
        m_recorder.start("parec", {"--device=test.monitor", "--format=s16le", "--latency-msec=20"});
        QVERIFY(m_recorder.waitForReadyRead());
    }

private slots:
    void initTestCase()
    {
        if (QStandardPaths::findExecutable("pulseaudio").isEmpty() ||
            QStandardPaths::findExecutable("parec").isEmpty())
            QSKIP("PulseAudio is not installed");
        const QString socket = m_home.filePath("socket");
        for (const char* variable : {"HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"})
            qputenv(variable, m_home.path().toLocal8Bit());
        qputenv("PULSE_SERVER", "unix:" + socket.toLocal8Bit());
        qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        startServer();
    }

    void aCueReachesTheDeviceUnlessMuted()
    {
        Speaker speaker;
        speaker.setVolume(0);
        speaker.play({Sound::Paddle});
        QTest::qWait(400);
        QCOMPARE(heard(), 0);
        speaker.setVolume(1);
        speaker.play({Sound::Paddle});
        QVERIFY(QTest::qWaitFor([this] { return heard() > 8'000; }));
    }

    /// Qt Multimedia gives up on a server that is away for three seconds.
    void soundComesBackWithTheServer()
    {
        Speaker speaker;
        const auto isHeard = [&] {
            speaker.play({Sound::Paddle});
            return heard() > 8'000;
        };
        QVERIFY(QTest::qWaitFor(isHeard));
        cleanupTestCase();
        heard();
        QVERIFY(!QTest::qWaitFor(isHeard, 3'500));
        startServer();
        QVERIFY(QTest::qWaitFor(isHeard));
    }

    /// One speaker is playing by then, and the other is waiting for its stream to open.
    void aDeviceThatGoesAwayIsNoHarm()
    {
        QTRY_COMPARE(heard(), 0);
        Speaker playing;
        playing.play({Sound::GameOver});
        QVERIFY(QTest::qWaitFor([this] { return heard() > 1'000; }));
        Speaker opening;
        QCOMPARE(::kill(static_cast<pid_t>(m_server.processId()), SIGSTOP), 0);
        opening.play({Sound::Wall});
        QTest::qWait(200);
        m_server.kill();
        QVERIFY(m_server.waitForFinished());
        playing.play({Sound::Win});
        QTest::qWait(200);
    }

    void cleanupTestCase()
    {
        for (QProcess* process : {&m_recorder, &m_server}) {
            process->kill();
            process->waitForFinished();
        }
    }

private:
    QTemporaryDir m_home;
    QProcess m_server;
    QProcess m_recorder;
    QByteArray m_recording;
    qsizetype m_listened = 0;
};

namespace {

int runSpeakerTests(int argc, char** argv)
{
    const int failures = runTests<SpeakerTest, QCoreApplication>(argc, argv);
    Speaker::exitIfStuck(failures);
    return failures;
}

} // namespace

const Suite speakerSuite(__FILE__, runSpeakerTests);

#include "speaker_test.moc"
