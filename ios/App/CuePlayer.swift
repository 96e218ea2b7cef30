import AVFoundation
import GomokuCore
import GomokuKit
import UIKit

/// Plays the stone's click, the haptics, and VoiceOver's announcements.
@MainActor
final class CuePlayer {
    private let click: AVAudioPlayer?
    private let impact: UIImpactFeedbackGenerator = UIImpactFeedbackGenerator(style: .light)
    private let notification: UINotificationFeedbackGenerator = UINotificationFeedbackGenerator()

    init() {
        // Ambient sound obeys the silent switch, and lets the user's music play on.
        try? AVAudioSession.sharedInstance().setCategory(.ambient)
        let file: URL? = Bundle.main.url(forResource: "stone", withExtension: "wav")
        click = file.flatMap { try? AVAudioPlayer(contentsOf: $0) }
        _ = click?.prepareToPlay()
    }

    func give(_ cue: Cue) {
        switch cue {
        case .click: _ = click?.play()
        case .haptic(.stone): impact.impactOccurred()
        case .haptic(.refusal): notification.notificationOccurred(.warning)
        case .haptic(.gameOver): notification.notificationOccurred(.success)
        case .announcement(let text):
            // Queued, so that the computer's move does not cut off the player's.
            let queued = NSAttributedString(
                string: text, attributes: [.accessibilitySpeechQueueAnnouncement: true])
            UIAccessibility.post(notification: .announcement, argument: queued)
        }
    }
}
