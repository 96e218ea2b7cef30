import GomokuKit
import SwiftUI
import UIKit

/// Reports raw touches. SwiftUI's drag gesture can't see a second finger.
struct TouchArea: UIViewRepresentable {
    /// Whether a touch that comes down here counts. A hand that rests elsewhere is no finger.
    var counts: @MainActor (Spot) -> Bool = { _ in true }
    let report: @MainActor (TouchReport) -> Void

    func makeUIView(context: Context) -> TouchView {
        let view = TouchView(frame: .zero)
        view.isMultipleTouchEnabled = true
        return view
    }

    func updateUIView(_ view: TouchView, context: Context) {
        (view.counts, view.report) = (counts, report)
    }
}

final class TouchView: UIView {
    var counts: (@MainActor (Spot) -> Bool)?
    var report: (@MainActor (TouchReport) -> Void)?
    /// UIKit asks that touches are not kept.
    private var fingers: Set<ObjectIdentifier> = []

    override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
        let began: Set<UITouch> = touches.filter { counts?(spot(of: [$0])) == true }
        fingers.formUnion(began.map(ObjectIdentifier.init))
        if !began.isEmpty { report?(.down(spot(of: began), fingers: began.count)) }
    }

    override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
        let moved: Set<UITouch> = touches.filter { fingers.contains(ObjectIdentifier($0)) }
        if !moved.isEmpty { report?(.moved(spot(of: moved))) }
    }

    override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
        let ended: Set<UITouch> = release(touches)
        if !ended.isEmpty { report?(.up(spot(of: ended), fingers: ended.count)) }
    }

    override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
        let ended: Set<UITouch> = release(touches)
        if !ended.isEmpty { report?(.cancelled(fingers: ended.count)) }
    }

    private func release(_ touches: Set<UITouch>) -> Set<UITouch> {
        touches.filter { fingers.remove(ObjectIdentifier($0)) != nil }
    }

    private func spot(of touches: Set<UITouch>) -> Spot {
        let location: CGPoint = touches.first?.location(in: self) ?? CGPoint.zero
        return Spot(Double(location.x), Double(location.y))
    }
}
