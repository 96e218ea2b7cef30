import GomokuCore
import GomokuKit
import SwiftUI

struct GameScreen: View {
    let game: GameView
    let model: AppModel

    var body: some View {
        BoardPage(
            title: game.title, subtitle: game.subtitle, board: game.board, model: model,
            isFaceToFace: game.far != nil
        ) {
            SymbolButton(button: game.settings, symbol: "gearshape", model: model, minSide: 48)
        } above: {
            if let far = game.far {
                side(of: game.seats.last, seen(from: far)).padding(.horizontal, 12).rotationEffect(
                    Angle.degrees(180))
            } else {
                SeatsRow(seats: game.seats, score: game.score)
            }
        } words: { (layout: GameLayout) in
            if game.far != nil {
                side(of: game.seats.first, game)
            } else {
                VStack(spacing: 4) {
                    FittedStatus(
                        status: game.status, isOver: game.phase == .over, board: game.board,
                        model: model)
                    GameControls(game: game, model: model, isShort: layout.isShort)
                }
            }
        }
    }

    /// All that one of two players needs, who sit face to face.
    private func side(of seat: Seat?, _ game: GameView) -> some View {
        VStack(spacing: 4) {
            HStack(spacing: 8) {
                if let seat {
                    SeatCard(seat: seat).lineLimit(1).minimumScaleFactor(0.6).frame(maxWidth: 112)
                }
                FittedStatus(status: game.status, isOver: false, board: game.board, model: model)
            }
            GameControls(game: game, model: model, isShort: true)
        }
        .dynamicTypeSize(...DynamicTypeSize.xxxLarge)
    }

    private func seen(from far: FarSide) -> GameView {
        GameView(
            title: game.title, subtitle: game.subtitle, phase: game.phase, seats: game.seats,
            score: game.score, status: far.status, board: game.board, choices: far.choices,
            undo: far.undo, hint: far.hint, threats: far.threats, draw: far.draw,
            resign: far.resign, settings: game.settings, far: nil)
    }
}

private struct GameControls: View {
    let game: GameView
    let model: AppModel
    let isShort: Bool

    var body: some View {
        if isShort && !game.choices.isEmpty {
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
