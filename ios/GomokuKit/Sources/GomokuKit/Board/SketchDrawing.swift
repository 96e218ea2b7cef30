import GomokuCore

/// A piece of a board, whose lines run to the edges.
public struct SketchDrawing: Sendable {
    public let size: Spot
    private let sketch: Sketch
    private let cell: Double

    public init(_ sketch: Sketch, width: Double) {
        self.sketch = sketch
        self.cell = width / (Double(sketch.columns) + 0.5)
        self.size = Spot(width, cell * (Double(sketch.rows) + 0.5))
    }

    public func marks(isDark: Bool) -> [Mark] {
        let across: [Figure] = (0..<sketch.rows).map {
            .line(Spot(0, at($0)), Spot(size.x, at($0)))
        }
        let down: [Figure] = (0..<sketch.columns).map {
            .line(Spot(at($0), 0), Spot(at($0), size.y))
        }
        let lines: [Mark] = (across + down).map {
            .stroke($0, Tint.ink.faded(0.5), width: max(cell / 36, 0.5))
        }
        let wood: [Mark] = Materials.wood(size: size, isDark: isDark)
        return wood + lines + stones(.black, on: sketch.black) + stones(.white, on: sketch.white)
    }

    private func at(_ line: UInt8) -> Double { (Double(line) + 0.75) * cell }

    private func stones(_ colour: Colour, on points: [Crossing]) -> [Mark] {
        points.flatMap { (point: Crossing) -> [Mark] in
            let centre = Spot(at(point.column), size.y - at(point.row))
            return Materials.stone(colour, at: centre, radius: cell * Materials.stoneRadius)
        }
    }
}
