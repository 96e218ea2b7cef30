import GomokuKit
import UIKit

/// Tells the model where each touch of a window comes down, which a SwiftUI button does not say.
/// It recognises nothing, so the touch goes on to its control.
final class TouchWatcher: UIGestureRecognizer {
    private var model: AppModel?

    static func watch(_ window: UIWindow, for model: AppModel) {
        if window.gestureRecognizers?.contains(where: { $0 is TouchWatcher }) == true { return }
        let watcher = TouchWatcher()
        watcher.model = model
        window.addGestureRecognizer(watcher)
    }

    override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
        if let place: CGPoint = touches.first?.location(in: nil) {
            model?.touched(at: Spot(Double(place.x), Double(place.y)))
        }
        state = .failed
    }
}
