import GomokuCore
import GomokuKit
import SwiftUI

/// The board that is played on.
struct BoardArea: View {
    let board: BoardView
    let side: Double
    let model: AppModel
    @Environment(\.colorScheme) private var scheme: ColorScheme
    @Environment(\.accessibilityReduceMotion) private var reduceMotion: Bool

    var body: some View {
        let painter = BoardPainter(board, side: side)
        ZStack {
            MarksView(marks: painter.surface(isDark: scheme == .dark), size: Spot(side, side))
            points(painter)
            AimLayer(painter: painter, model: model)
        }
        .frame(width: CGFloat(side), height: CGFloat(side))
        .clipShape(RoundedRectangle(cornerRadius: 10))
        .accessibilityElement(children: .contain)
        .accessibilityLabel(Text(verbatim: board.label))
        // Last, so that no other control lies beyond all the points.
        .accessibilitySortPriority(-1)
    }

    private func points(_ painter: BoardPainter) -> some View {
        let stones: [Crossing: [Mark]] = painter.stones
        return ForEach(painter.readingOrder, id: \.name) { (view: PointView) in
            point(view, stone: stones[view.point], painter)
        }
    }

    /// A point's stone, and its element for VoiceOver and Switch Control.
    private func point(_ view: PointView, stone: [Mark]?, _ painter: BoardPainter) -> some View {
        let cell = CGFloat(painter.geometry.cell)
        let arrival: AnyTransition = AnyTransition.scale(scale: 1.35).combined(with: .opacity)
        return ZStack {
            Color.clear
            if let stone {
                MarksView(marks: stone, size: Spot(repeating: painter.stoneSide))
                    .transition(arrival)
            }
        }
        .animation(reduceMotion ? nil : Animation.easeOut(duration: 0.16), value: view.stone)
        .frame(width: cell, height: cell)
        .accessibilityElement(children: .ignore)
        .accessibilityLabel(Text(verbatim: view.label))
        .accessibilityAddTraits(.isButton)
        .accessibilityAction { model.tap(view.point) }
        .offering(board.actions, to: model)
        .position(painter.geometry.centre(view.point).cgPoint)
    }
}

/// The top of the board. It holds the finger's state, so that sliding redraws nothing else.
private struct AimLayer: View {
    let painter: BoardPainter
    let model: AppModel
    @State private var finger: Finger = Finger()

    var body: some View {
        ZStack {
            MarksView(
                marks: painter.overlay(aim: finger.aim),
                size: Spot(repeating: painter.geometry.side))
            TouchArea(counts: { painter.geometry.nearest($0) != nil }) { (report: TouchReport) in
                if let crossing = finger.follow(report, on: painter.geometry) {
                    model.tap(crossing)
                }
            }
        }
        .accessibilityHidden(true)
    }
}
