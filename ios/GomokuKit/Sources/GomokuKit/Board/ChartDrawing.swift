import GomokuCore

/// Who stood better through a game: black above the middle, white below.
public struct ChartDrawing: Sendable {
    public let size: Spot
    private let chart: Chart
    private var last: Int { max(chart.leads.count - 1, 1) }
    /// Keeps the first and last positions, and their marks, clear of the rounded ends.
    private let inset: Double = 8

    public init(_ chart: Chart, size: Spot) {
        self.chart = chart
        self.size = size
    }

    /// The position that a finger has moved to, if it is not the one on the board.
    public func stones(after report: TouchReport) -> Int? {
        switch report {
        case .down(let spot, _), .moved(let spot):
            let share = min(max((spot.x - inset) / max(size.x - 2 * inset, 1), 0), 1)
            let stones = Int((share * Double(last)).rounded())
            return stones == Int(chart.stones) ? nil : stones
        case .up, .cancelled: return nil
        }
    }

    public func marks(isDark: Bool) -> [Mark] {
        let ground: Tint = Tint(isDark ? 0xBA8B4C : 0xDBAA62)
        let cursor = spot(Int(chart.stones), lead: 0).x
        let upright: Figure = .line(Spot(cursor, 0), Spot(cursor, size.y))
        let faults: [Mark] = chart.faults.flatMap { number -> [Mark] in
            let centre = spot(Int(number), lead: lead(Int(number)))
            return [
                .fill(.circle(centre, radius: 4.5), .solid(.white)),
                .fill(.circle(centre, radius: 3.5), .solid(.accent)),
            ]
        }
        return [
            .fill(.box(corner: .zero, size: size, rounding: 0), .solid(ground)),
            .fill(area(sign: 1), .solid(Tint(0x242527))),
            .fill(area(sign: -1), .solid(.white)),
            .stroke(.line(Spot(0, size.y / 2), Spot(size.x, size.y / 2)), .ink, width: 0.5),
            .stroke(upright, .white, width: 5),
            .stroke(upright, .guide, width: 3),
        ] + faults
    }

    private func lead(_ stones: Int) -> Double {
        Double(chart.leads[stones] ?? 0)
    }

    private func spot(_ stones: Int, lead: Double) -> Spot {
        let x = inset + (size.x - 2 * inset) * Double(stones) / Double(last)
        return Spot(x, size.y / 2 - (size.y / 2 - inset * 0.8) * lead / 100)
    }

    /// The part of the curve on Black's side of the middle, or with a negative sign on White's.
    private func area(sign: Double) -> Figure {
        var corners: [Spot] = [spot(0, lead: 0)]
        for stones in chart.leads.indices {
            let (before, now) = (lead(max(stones - 1, 0)), lead(stones))
            if before * now < 0 {
                let (left, right) = (spot(stones - 1, lead: 0), spot(stones, lead: 0))
                corners.append(left + (right - left) * (before / (before - now)))
            }
            corners.append(spot(stones, lead: now * sign > 0 ? now : 0))
        }
        return .polygon(corners + [spot(last, lead: 0)])
    }
}
