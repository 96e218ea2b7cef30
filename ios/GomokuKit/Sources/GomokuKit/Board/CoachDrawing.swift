import GomokuCore

/// What the coach draws over the stones.
struct CoachDrawing {
    let board: BoardView
    let geometry: BoardGeometry
    private var cell: Double { geometry.cell }

    var marks: [Mark] {
        board.threatLines.map(line) + board.doubleThreats.flatMap(triangle)
            + board.points.compactMap(number) + suggestion + fault
    }

    private func tint(_ colour: Colour) -> Tint {
        colour == .black ? .blackThreat : .whiteThreat
    }

    /// A four is a solid line and an open three a dashed one.
    private func line(_ threat: ThreatLine) -> Mark {
        .stroke(
            .line(geometry.centre(threat.span.start), geometry.centre(threat.span.end)),
            tint(threat.colour), width: cell * (threat.isFour ? 0.2 : 0.13),
            dashes: threat.isFour ? [] : [cell * 0.25, cell * 0.13])
    }

    /// Black's points aim up, and White's down.
    private func triangle(_ threat: DoubleThreat) -> [Mark] {
        let (centre, isBlack) = (geometry.centre(threat.point), threat.colour == .black)
        let reach: Double = cell * (isBlack ? -0.38 : 0.38)
        let corners: [Spot] = [Spot(0, 1), Spot(0.87, -0.5), Spot(-0.87, -0.5)]
        let figure: Figure = .polygon(corners.map { centre + $0 * reach })
        return [
            .fill(figure, .solid(isBlack ? .black : .white)),
            .stroke(figure, tint(threat.colour), width: cell / 14),
        ]
    }

    /// The last move's number is red.
    private func number(_ view: PointView) -> Mark? {
        guard let number = view.number else { return nil }
        let (plain, red): (Tint, Tint) =
            view.stone == .black ? (.white, Tint(0xFF8273)) : (.black, Tint(0xC62A1D))
        return .text(
            String(number), centre: geometry.centre(view.point),
            size: cell * (number > 99 ? 0.36 : 0.46), view.point == board.lastMove ? red : plain,
            isBold: true)
    }

    private var suggestion: [Mark] {
        guard let centre = board.suggested.map(geometry.centre) else { return [] }
        return [
            .fill(.circle(centre, radius: cell * 0.42), .solid(Tint.white.faded(0.55))),
            .stroke(.circle(centre, radius: cell * 0.42), .guide, width: cell / 9),
            .fill(.circle(centre, radius: cell * 0.16), .solid(.guide)),
        ]
    }

    /// A wrong move is ringed, or crossed out if it has no stone.
    private var fault: [Mark] {
        guard let view = board.points.first(where: { $0.point == board.fault }) else { return [] }
        let centre = geometry.centre(view.point)
        let arms: [Spot] = [Spot(0.24, 0.24) * cell, Spot(0.24, -0.24) * cell]
        let cross: [Figure] = arms.map { .line(centre - $0, centre + $0) }
        let figures: [Figure] = view.stone == nil ? cross : [.circle(centre, radius: cell * 0.52)]
        return figures.map { .stroke($0, .accent, width: cell / 8) }
    }
}
