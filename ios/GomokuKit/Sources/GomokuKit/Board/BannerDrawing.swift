import GomokuCore

/// The home screen's picture: a corner of a game that Black has won.
public enum BannerDrawing {
    private static let rows: [String] = [
        "......x..",
        "...o.xo..",
        "..oxxxo..",
        "...xoo...",
        "..x.o....",
    ]

    public static let aspectRatio: Double =
        (Double(rows[0].count) + 0.5) / (Double(rows.count) + 0.5)

    public static func marks(width: Double, isDark: Bool) -> [Mark] {
        let size = Spot(width, width / aspectRatio)
        let cell = size.y / (Double(rows.count) + 0.5)
        func at(_ line: Int) -> Double { (Double(line) + 0.75) * cell }
        let across: [Figure] = rows.indices.map { .line(Spot(0, at($0)), Spot(size.x, at($0))) }
        let down: [Figure] = (0..<rows[0].count).map {
            .line(Spot(at($0), 0), Spot(at($0), size.y))
        }

        var marks = Materials.wood(size: size, isDark: isDark)
        marks += (across + down).map { .stroke($0, Tint.ink.faded(0.6), width: cell / 36) }
        for (row, letters) in rows.enumerated() {
            for (column, letter) in letters.enumerated() where letter != "." {
                marks += Materials.stone(
                    letter == "x" ? .black : .white, at: Spot(at(column), at(row)),
                    radius: cell * Materials.stoneRadius)
            }
        }
        return marks
    }
}
