import GomokuCore
import GomokuKit
import SwiftUI

struct GameScreen: View {
    let game: GameView
    let model: AppModel

    var body: some View {
        BoardPage(title: game.title, subtitle: game.subtitle, board: game.board, model: model) {
            SymbolButton(button: game.settings, symbol: "gearshape", model: model, minSide: 48)
        } above: {
            SeatsRow(seats: game.seats, score: game.score)
        } words: { (layout: GameLayout) in
            VStack(spacing: 4) {
                FittedStatus(
                    status: game.status, isOver: game.phase == .over, board: game.board,
                    model: model)
                if layout.isShort && !game.choices.isEmpty {
                    HStack(spacing: 0) {
                        Choices(buttons: game.choices, model: model)
                        symbol(
                            game.undo ?? game.draw,
                            game.undo == nil ? "equal.circle" : "arrow.uturn.backward")
                        symbol(game.hint ?? game.resign, game.hint == nil ? "flag" : "lightbulb")
                    }
                } else {
                    Choices(buttons: game.choices, model: model)
                    tools
                }
            }
        }
    }

    /// A tool beside the choices. After the game, all but Undo give them their room.
    private func symbol(_ button: ButtonView?, _ name: String) -> some View {
        let isOfUse: Bool = button == game.undo || game.phase != .over
        return SymbolButton(button: isOfUse ? button : nil, symbol: name, model: model, minSide: 48)
    }

    private var tools: some View {
        HStack(spacing: 0) {
            if let undo = game.undo { tool(undo, symbol: "arrow.uturn.backward") }
            if let hint = game.hint { tool(hint, symbol: "lightbulb") }
            if let threats = game.threats {
                tool(threats.button, symbol: "eye", isOn: threats.selected)
            }
            if let draw = game.draw { tool(draw, symbol: "equal.circle") }
            if let resign = game.resign { tool(resign, symbol: "flag") }
        }
        .dynamicTypeSize(...DynamicTypeSize.xxxLarge)
    }

    private func tool(_ button: ButtonView, symbol: String, isOn: Bool = false) -> some View {
        ToolButton(button: button, isOn: isOn, model: model) { Image(systemName: symbol) }
    }
}
