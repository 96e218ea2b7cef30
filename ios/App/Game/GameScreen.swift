import GomokuCore
import GomokuKit
import SwiftUI

struct GameScreen: View {
    let game: GameView
    let model: AppModel
    @ScaledMetric private var textScale: CGFloat = 1

    var body: some View {
        GeometryReader { (window: GeometryProxy) in
            content(
                GameLayout(
                    width: Double(window.size.width), height: Double(window.size.height),
                    textScale: Double(textScale))
            )
            .frame(maxWidth: .infinity, maxHeight: .infinity)
        }
        .toolbar {
            ToolbarItem(placement: .cancellationAction) {
                SymbolButton(button: model.back, symbol: "chevron.backward", model: model)
            }
            ToolbarItem(placement: .principal) { title }
            ToolbarItem(placement: .primaryAction) {
                SymbolButton(button: game.settings, symbol: "gearshape", model: model)
            }
        }
    }

    private var title: some View {
        VStack(spacing: 0) {
            Text(verbatim: game.title).font(.headline)
            Text(verbatim: game.subtitle).font(.caption)
        }
        .dynamicTypeSize(...DynamicTypeSize.large)
        .accessibilityElement(children: .combine)
    }

    @ViewBuilder private func content(_ layout: GameLayout) -> some View {
        let board = BoardArea(board: game.board, side: max(0, layout.boardSide - 12), model: model)
            .padding(6)
        if layout.isWide {
            HStack(spacing: 0) {
                board
                VStack(spacing: 0) {
                    SeatsRow(seats: game.seats, score: game.score)
                    words
                }
                .frame(maxWidth: 440, maxHeight: 440 * textScale)
            }
        } else {
            VStack(spacing: 0) {
                SeatsRow(seats: game.seats, score: game.score).padding(.top, CGFloat(layout.topGap))
                board
                words.frame(maxWidth: 480)
            }
        }
    }

    private var words: some View {
        VStack(spacing: 4) {
            ScrollView { StatusPanel(status: game.status, isOver: game.phase == .over) }
            VStack(spacing: 0) {
                HStack(spacing: 8) {
                    ForEach(game.choices, id: \.id) { (choice: ButtonView) in
                        WideButton(
                            button: choice, model: model,
                            isProminent: game.phase != .over || choice == game.choices.last)
                    }
                }
                HStack {
                    tool(game.undo, symbol: "arrow.uturn.backward")
                    tool(game.resign, symbol: "flag")
                }
            }
            // These must stay in sight, so they stop growing before the status does.
            .dynamicTypeSize(...DynamicTypeSize.accessibility1)
        }
        .padding(.horizontal, 12)
    }

    private func tool(_ button: ButtonView, symbol: String) -> some View {
        Button(action: { model.press(button) }) {
            Label(button.label, systemImage: symbol).frame(maxWidth: .infinity, minHeight: 48)
                .contentShape(Rectangle())
        }
        .disabled(!button.enabled)
    }
}
