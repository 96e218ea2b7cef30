import GomokuCore

/// A place in a view, in points from its top left corner.
public typealias Spot = SIMD2<Double>

/// Where the crossings lie on a square.
/// `tests/touches.txt` holds every shell to the same answers.
public struct BoardGeometry: Equatable, Sendable {
    public let lines: Int
    public let side: Double

    public init(lines: Int, side: Double) {
        self.lines = lines
        self.side = side
    }

    /// Round the grid, in cells: room for half a stone, and for the coordinates beyond it.
    private static let marginCells: Double = 1.25

    public var cell: Double { side / (Double(lines - 1) + 2 * Self.marginCells) }
    var margin: Double { Self.marginCells * cell }

    public func centre(_ crossing: Crossing) -> Spot {
        Spot(Double(crossing.column), Double(lines - 1 - Int(crossing.row))) * cell + margin
    }

    /// The nearest crossing, unless the touch is more than half a cell outside the grid.
    public func nearest(_ touch: Spot) -> Crossing? {
        guard let column = line(touch.x), let rowFromTop = line(touch.y) else { return nil }
        return Crossing(column: UInt8(column), row: UInt8(lines - 1 - rowFromTop))
    }

    private func line(_ distance: Double) -> Int? {
        let line = distance / cell - Self.marginCells
        guard line >= -0.5, line <= Double(lines) - 0.5 else { return nil }
        return min(max(Int(line.rounded()), 0), lines - 1)
    }
}
