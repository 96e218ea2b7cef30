import GomokuCore
import GomokuKit
import SwiftUI

/// Whose turn it is or who won, and what to do about it.
struct StatusPanel: View {
    let status: Status
    let isOver: Bool

    var body: some View {
        VStack(spacing: 6) {
            HStack(spacing: 6) {
                if let stone = status.stone { StoneIcon(colour: stone) }
                Text(verbatim: status.headline).font(
                    .system(isOver ? .title2 : .title3, weight: isOver ? .bold : .semibold))
            }
            if let notice = status.notice {
                Text(verbatim: notice).font(.subheadline).padding(10).card(Color.notice)
            }
            if let detail = status.detail {
                Text(verbatim: detail).font(.subheadline).opacity(0.8)
            }
        }
        .multilineTextAlignment(.center)
        .frame(maxWidth: .infinity)
        .padding(.top, 8)
        .accessibilityElement(children: .ignore)
        .accessibilityLabel(Text(verbatim: status.spoken))
    }
}
