import GomokuCore
import GomokuKit
import SwiftUI

/// Whose turn it is or who won, and what to do about it.
struct StatusPanel: View {
    let status: Status
    let isOver: Bool
    var isSmall: Bool = false
    @Environment(\.accessibilityReduceMotion) private var reduceMotion: Bool

    var body: some View {
        VStack(spacing: 4) {
            if status.celebrates {
                headline.padding(.horizontal, 16).foregroundStyle(Color.onGold).card(Color.gold)
                    .transition(AnyTransition.scale(scale: 0.5))
            } else {
                headline
            }
            if let notice = status.notice {
                Text(verbatim: notice).font(isSmall ? .caption : .subheadline).padding(6).card(
                    Color.notice)
            }
            if let detail = status.detail {
                Text(verbatim: detail).font(isSmall ? .caption : .subheadline).opacity(0.8)
            }
        }
        .animation(reduceMotion ? nil : Animation.bouncy, value: status.celebrates)
        .multilineTextAlignment(.center)
        .frame(maxWidth: .infinity)
        .padding(.top, 4)
        .accessibilityElement(children: .ignore)
        .accessibilityLabel(Text(verbatim: status.spoken))
    }

    private var headline: some View {
        HStack(spacing: 6) {
            if let stone = status.stone { StoneIcon(colour: stone) }
            Text(verbatim: status.headline).font(
                .system(isOver ? .title2 : .title3, weight: isOver ? .bold : .semibold))
        }
    }
}

/// The status beside a board. Long words are set smaller, and only large text may need scrolling.
struct FittedStatus: View {
    let status: Status
    let isOver: Bool
    let board: BoardView
    let model: AppModel

    var body: some View {
        ViewThatFits(in: .vertical) {
            panel(isSmall: false)
            panel(isSmall: true)
            ScrollView { panel(isSmall: true) }
        }
        .frame(maxHeight: .infinity, alignment: .top)
    }

    private func panel(isSmall: Bool) -> some View {
        StatusPanel(status: status, isOver: isOver, isSmall: isSmall).offering(
            board.actions, to: model)
    }
}
