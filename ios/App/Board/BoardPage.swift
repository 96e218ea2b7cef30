import GomokuCore
import GomokuKit
import SwiftUI

/// A board with its title and its words, in either orientation.
struct BoardPage<Actions: View, Above: View, Words: View>: View {
    let title: String
    let subtitle: String
    let board: BoardView
    let model: AppModel
    /// Its words can use a wide window's whole height.
    var hasList: Bool = false
    /// What stands above the board shares the room with the words.
    var isFaceToFace: Bool = false
    /// At the trailing end of the bar.
    @ViewBuilder let actions: Actions
    @ViewBuilder let above: Above
    @ViewBuilder let words: (GameLayout) -> Words
    @Environment(\.verticalSizeClass) private var heightClass: UserInterfaceSizeClass?
    /// In percent, because scaled values are rounded.
    @ScaledMetric private var textSize: CGFloat = 100
    private var textScale: CGFloat { textSize / 100 }

    var body: some View {
        GeometryReader { (window: GeometryProxy) in
            content(
                GameLayout(
                    width: Double(window.size.width), height: Double(window.size.height),
                    textScale: Double(textScale), isFaceToFace: isFaceToFace)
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
            ToolbarItem(placement: .principal) { titles }
            ToolbarItem(placement: .primaryAction) { actions }
        }
    }

    @ViewBuilder private func content(_ layout: GameLayout) -> some View {
        let area = BoardArea(board: board, side: max(0, layout.boardSide - 12), model: model)
            .padding(6)
        if layout.isWide {
            HStack(spacing: 0) {
                area
                VStack(spacing: 0) {
                    if heightClass == .compact { bar }
                    above
                    words(layout).padding(.horizontal, 12)
                }
                .frame(
                    maxWidth: 440,
                    maxHeight: hasList && layout.fitsList ? .infinity : 440 * textScale)
            }
        } else {
            VStack(spacing: 0) {
                if heightClass == .compact { bar }
                above.frame(maxWidth: CGFloat(max(layout.boardSide, 480)))
                area
                words(layout).padding(.horizontal, 12).frame(maxWidth: 480)
            }
            .padding(.top, CGFloat(layout.topGap))
        }
    }

    private var titles: some View {
        VStack(spacing: 0) {
            Text(verbatim: title).font(.headline)
            Text(verbatim: subtitle).font(.caption)
        }
        .dynamicTypeSize(...DynamicTypeSize.large)
        .accessibilityElement(children: .combine)
    }

    /// Stands beside the board on a phone that lies on its side, where the navigation bar would
    /// cost the board its height.
    private var bar: some View {
        HStack(spacing: 0) {
            SymbolButton(button: model.back, symbol: "chevron.backward", model: model, minSide: 48)
            titles.frame(maxWidth: .infinity)
            actions
        }
    }
}
