import GomokuCore

/// Fits a review's chart into its frame, and finds the position under a finger.
public struct ChartPainter: Sendable {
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
        let frame: Spot = size - Spot(2 * inset, 0)
        return Painter(chart.drawing, size: frame, origin: Spot(inset, 0), isDark: isDark).marks
    }
}
