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
        let drawing = BoardDrawing(board, side: side)
        ZStack {
            MarksView(marks: drawing.surface(isDark: scheme == .dark), size: Spot(side, side))
            points(drawing)
            AimLayer(drawing: drawing, model: model)
        }
        .frame(width: CGFloat(side), height: CGFloat(side))
        .clipShape(RoundedRectangle(cornerRadius: 10))
        .accessibilityElement(children: .contain)
        .accessibilityLabel(Text(verbatim: board.label))
        // Last, so that no other control lies beyond all the points.
        .accessibilitySortPriority(-1)
    }

    private func points(_ drawing: BoardDrawing) -> some View {
        ForEach(drawing.readingOrder, id: \.name) { (view: PointView) in point(view, drawing) }
    }

    /// A point's stone, and its element for VoiceOver and Switch Control.
    private func point(_ view: PointView, _ drawing: BoardDrawing) -> some View {
        let cell = CGFloat(drawing.geometry.cell)
        let arrival: AnyTransition = AnyTransition.scale(scale: 1.35).combined(with: .opacity)
        return ZStack {
            Color.clear
            if let stone = view.stone {
                MarksView(marks: drawing.stone(stone), size: Spot(repeating: drawing.stoneSide))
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
        .position(drawing.geometry.centre(view.point).cgPoint)
    }
}

/// The top of the board. It holds the finger's state, so that sliding redraws nothing else.
private struct AimLayer: View {
    let drawing: BoardDrawing
    let model: AppModel
    @State private var finger: Finger = Finger()

    var body: some View {
        ZStack {
            MarksView(
                marks: drawing.overlay(aim: finger.aim),
                size: Spot(repeating: drawing.geometry.side))
            TouchArea(counts: { drawing.geometry.nearest($0) != nil }) { (report: TouchReport) in
                if let crossing = finger.follow(report, on: drawing.geometry) {
                    model.tap(crossing)
                }
            }
        }
        .accessibilityHidden(true)
    }
}
