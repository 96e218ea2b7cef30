import GomokuKit
import SwiftUI
import UIKit

/// Reports raw touches. SwiftUI's drag gesture can't see a second finger.
struct TouchArea: UIViewRepresentable {
    let report: @MainActor (TouchReport) -> Void

    func makeUIView(context: Context) -> TouchView {
        let view = TouchView(frame: .zero)
        view.isMultipleTouchEnabled = true
        return view
    }

    func updateUIView(_ view: TouchView, context: Context) {
        view.report = report
    }
}

final class TouchView: UIView {
    var report: (@MainActor (TouchReport) -> Void)?

    override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
        report?(.down(spot(of: touches), fingers: touches.count))
    }

    override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
        report?(.moved(spot(of: touches)))
    }

    override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
        report?(.up(spot(of: touches), fingers: touches.count))
    }

    override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
        report?(.cancelled(fingers: touches.count))
    }

    private func spot(of touches: Set<UITouch>) -> Spot {
        let location: CGPoint = touches.first?.location(in: self) ?? CGPoint.zero
        return Spot(Double(location.x), Double(location.y))
    }
}
