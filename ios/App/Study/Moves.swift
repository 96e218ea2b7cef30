import GomokuCore
import GomokuKit
import SwiftUI

/// The engine's lines on a narrow screen, side by side.
struct FirstMoves: View {
    let lines: [LineView]
    let model: AppModel

    var body: some View {
        HStack(spacing: 2) {
            ForEach(lines, id: \.button.id) { (line: LineView) in
                Item(button: line.button, isSelected: line.selected, model: model) {
                    VStack(spacing: 0) {
                        Text(verbatim: line.firstMove).font(.headline)
                        Text(verbatim: line.value).font(.caption)
                    }
                    .minimumScaleFactor(0.6)
                }
            }
        }
        .frame(maxWidth: .infinity)
    }
}

struct WholeLines: View {
    let lines: [LineView]
    let model: AppModel

    var body: some View {
        VStack(spacing: 2) {
            ForEach(lines, id: \.button.id) { (line: LineView) in
                Item(button: line.button, isSelected: line.selected, model: model) {
                    HStack(spacing: 8) {
                        Text(verbatim: line.firstMove).font(.headline).frame(minWidth: 36)
                        Text(verbatim: line.value).font(.subheadline)
                        Text(verbatim: line.replies).font(.caption).frame(
                            maxWidth: .infinity, alignment: .leading)
                    }
                }
            }
        }
        .frame(maxWidth: .infinity)
    }
}

struct MoveList: View {
    let moves: [MoveView]
    let model: AppModel

    private static let columns: Int = 4

    private var currentRow: Int {
        (moves.firstIndex(where: \.selected) ?? 0) / Self.columns * Self.columns
    }

    var body: some View {
        ScrollViewReader { (scroller: ScrollViewProxy) in
            ScrollView {
                VStack(alignment: .leading, spacing: 0) {
                    ForEach(Array(stride(from: 0, to: moves.count, by: Self.columns)), id: \.self) {
                        (first: Int) in
                        row(Array(moves[first...].prefix(Self.columns))).id(first)
                    }
                }
                .frame(maxWidth: .infinity, alignment: .leading)
            }
            .onChange(of: currentRow, initial: true) { scroller.scrollTo(currentRow) }
        }
        .card(Color.panel)
    }

    private func row(_ moves: [MoveView]) -> some View {
        HStack(spacing: 0) {
            ForEach(moves, id: \.button.id) { (move: MoveView) in
                Item(button: move.button, isSelected: move.selected, model: model) {
                    HStack(spacing: 2) {
                        if move.isVariation {
                            Image(systemName: "arrow.turn.down.right").font(.caption)
                        }
                        if let stone = move.stone { StoneIcon(colour: stone) }
                        Text(verbatim: move.text).font(move.isVariation ? .subheadline : .headline)
                    }
                    .minimumScaleFactor(0.6)
                }
                .frame(maxWidth: 104)
            }
        }
    }
}

private struct Item<Content: View>: View {
    let button: ButtonView
    let isSelected: Bool
    let model: AppModel
    @ViewBuilder let content: Content

    var body: some View {
        Button(action: { model.press(button) }) {
            content.lineLimit(1).padding(.horizontal, 4).frame(maxWidth: .infinity, minHeight: 48)
                .foregroundStyle(isSelected ? Color.onBrand : Color.primary)
                .card(isSelected ? Color.brand : Color.panel)
        }
        .buttonStyle(.plain)
        .disabled(!button.enabled)
        .dynamicTypeSize(...DynamicTypeSize.xxxLarge)
        .accessibilityLabel(Text(verbatim: button.label))
        .accessibilityAddTraits(isSelected ? AccessibilityTraits.isSelected : [])
    }
}
