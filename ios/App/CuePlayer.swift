import AVFoundation
import GomokuCore
import GomokuKit
import UIKit

/// Plays the stone's click, the haptics, and VoiceOver's announcements.
@MainActor
final class CuePlayer {
    private let click: Click = Click()
    // Lazy, since the player is made before the application that these need.
    private lazy var impact: UIImpactFeedbackGenerator = UIImpactFeedbackGenerator(style: .light)
    private lazy var notification: UINotificationFeedbackGenerator =
        UINotificationFeedbackGenerator()

    func give(_ cue: Cue) {
        switch cue {
        case .click: click.play()
        case .haptic(.stone): impact.impactOccurred()
        case .haptic(.refusal): notification.notificationOccurred(.warning)
        case .haptic(.gameOver): notification.notificationOccurred(.success)
        case .notification(let news): Notifier.post(news)
        case .newPage: UIAccessibility.post(notification: .screenChanged, argument: nil)
        case .announcement(let text):
            // Queued, so that the computer's move does not cut off the player's.
            let queued = NSAttributedString(
                string: text, attributes: [.accessibilitySpeechQueueAnnouncement: true])
            UIAccessibility.post(notification: .announcement, argument: queued)
        }
    }
}

/// Starting a sound can take several frames, so the player is used on a queue of its own.
private final class Click: @unchecked Sendable {
    private let queue: DispatchQueue = DispatchQueue(label: "org.gomoku.sound", qos: .userInitiated)
    private var player: AVAudioPlayer?

    init() {
        queue.async {
            // Ambient sound obeys the silent switch, and lets the user's music play on.
            try? AVAudioSession.sharedInstance().setCategory(.ambient)
            let file: URL? = Bundle.main.url(forResource: "stone", withExtension: "wav")
            self.player = file.flatMap { try? AVAudioPlayer(contentsOf: $0) }
            _ = self.player?.prepareToPlay()
        }
    }

    func play() {
        queue.async { _ = self.player?.play() }
    }
}
