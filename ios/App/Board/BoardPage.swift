import GomokuCore
import GomokuKit
import SwiftUI

/// The game's name and settings in two lines.
struct GameTitle: View {
    let game: GameView

    var body: some View {
        VStack(spacing: 0) {
            Text(verbatim: game.title).font(.headline)
            Text(verbatim: game.subtitle).font(.caption)
        }
        .dynamicTypeSize(...DynamicTypeSize.large)
        .accessibilityElement(children: .combine)
    }
}

/// Stands beside the board on a phone that lies on its side, where the navigation bar would cost
/// the board its height.
struct GameBar: View {
    let game: GameView
    let model: AppModel

    var body: some View {
        HStack(spacing: 0) {
            SymbolButton(button: model.back, symbol: "chevron.backward", model: model, minSide: 48)
            GameTitle(game: game).frame(maxWidth: .infinity)
            SymbolButton(button: game.settings, symbol: "gearshape", model: model, minSide: 48)
        }
    }
}
