import GomokuCore
import GomokuKit
import SwiftUI

/// The two sides, with the running score between them.
struct SeatsRow: View {
    let seats: [Seat]
    let score: ScoreView

    var body: some View {
        HStack(spacing: 12) {
            if let first = seats.first { SeatCard(seat: first) }
            VStack(spacing: 0) {
                Text(verbatim: score.wins).font(.headline)
                if let draws = score.draws { Text(verbatim: draws).font(.caption) }
            }
            .accessibilityElement(children: .ignore)
            .accessibilityLabel(Text(verbatim: score.spoken))
            if let last = seats.last { SeatCard(seat: last) }
        }
        // A row that wrapped would move the board. The status says the same at full size.
        .lineLimit(1)
        .minimumScaleFactor(0.6)
        .dynamicTypeSize(...DynamicTypeSize.xxxLarge)
        .padding(.horizontal, 8)
        .padding(.top, 4)
    }

}

struct SeatCard: View {
    let seat: Seat

    var body: some View {
        HStack(spacing: 6) {
            StoneIcon(colour: seat.colour)
            if let clock = seat.clock {
                VStack(alignment: .leading, spacing: 0) {
                    Text(verbatim: seat.name).font(.subheadline)
                    Text(verbatim: clock.face).font(Font.headline.monospacedDigit())
                        .foregroundStyle(clock.isLow ? Color.alarm : Color.primary)
                }
                .frame(maxWidth: .infinity, alignment: .leading)
            } else {
                Caption(title: seat.name, line: seat.colourName)
            }
        }
        .padding(6)
        .card(seat.highlighted ? Color.highlight : Color.panel)
        .padding(1.5)
        .card(seat.highlighted ? Color.brand : Color.panel)
        .accessibilityElement(children: .ignore)
        .accessibilityLabel(Text(verbatim: seat.spoken))
    }
}
