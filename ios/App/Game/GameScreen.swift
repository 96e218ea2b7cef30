import GomokuCore
import GomokuKit
import SwiftUI

struct GameScreen: View {
    let game: GameView
    let model: AppModel
    @Environment(\.verticalSizeClass) private var heightClass: UserInterfaceSizeClass?
    /// In percent, because scaled values are rounded.
    @ScaledMetric private var textSize: CGFloat = 100
    private var textScale: CGFloat { textSize / 100 }

    var body: some View {
        GeometryReader { (window: GeometryProxy) in
            content(
                GameLayout(
                    width: Double(window.size.width), height: Double(window.size.height),
                    textScale: Double(textScale))
            )
            .frame(maxWidth: .infinity, maxHeight: .infinity)
        }
        .accessibilityElement(children: .contain)
        .accessibilityAction(.escape) { if let back = model.back { model.press(back) } }
        .toolbar(
            heightClass == .compact ? Visibility.hidden : Visibility.visible, for: .navigationBar
        )
        .toolbar {
            ToolbarItem(placement: .cancellationAction) {
                SymbolButton(button: model.back, symbol: "chevron.backward", model: model)
            }
            ToolbarItem(placement: .principal) { GameTitle(game: game) }
            ToolbarItem(placement: .primaryAction) {
                SymbolButton(button: game.settings, symbol: "gearshape", model: model)
            }
        }
    }

    @ViewBuilder private func content(_ layout: GameLayout) -> some View {
        let board = BoardArea(board: game.board, side: max(0, layout.boardSide - 12), model: model)
            .padding(6)
        if layout.isWide {
            HStack(spacing: 0) {
                board
                VStack(spacing: 0) {
                    if heightClass == .compact { GameBar(game: game, model: model) }
                    SeatsRow(seats: game.seats, score: game.score)
                    words
                }
                .frame(maxWidth: 440, maxHeight: 440 * textScale)
            }
        } else {
            VStack(spacing: 0) {
                if heightClass == .compact { GameBar(game: game, model: model) }
                SeatsRow(seats: game.seats, score: game.score)
                    .frame(maxWidth: CGFloat(max(layout.boardSide, 480)))
                    .padding(.top, CGFloat(layout.topGap))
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
