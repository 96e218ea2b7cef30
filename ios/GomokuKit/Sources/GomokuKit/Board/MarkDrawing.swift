import GomokuCore

/// How each of the core's marks is drawn.
struct MarkDrawing {
    let geometry: BoardGeometry
    private var cell: Double { geometry.cell }

    func draw(_ mark: BoardMark) -> [Mark] {
        switch mark {
        case .barred(let span):
            let (start, end) = (geometry.centre(span.start), geometry.centre(span.end))
            let corner: Spot = Spot(start.x, end.y) - cell / 2
            let square: Figure = .box(
                corner: corner, size: Spot(repeating: end.x - start.x + cell), rounding: cell / 4)
            return [
                .fill(square, .solid(Tint.ink.faded(0.28))),
                .stroke(square, .ink, width: cell / 20, dashes: [cell / 5, cell / 5]),
            ]
        case .required(let point): return [ring(point, .guide, Materials.stoneRadius, width: 0.1)]
        case .overline(let span): return [line(span, .overline, width: 0.14, dashes: [0.33, 0.17])]
        case .winningLine(let span): return [line(span, .accent, width: 0.15)]
        case .winningStone(let point): return [ring(point, .accent, 0.45, width: 0.07)]
        case .lastMove(let point): return [disc(point, .accent, 0.15)]
        case .threat(let span, let colour, true): return [line(span, tint(colour), width: 0.2)]
        case .threat(let span, let colour, false):
            return [line(span, tint(colour), width: 0.13, dashes: [0.25, 0.13])]
        case .fork(let point, let colour):
            // Black's aim up, and White's down.
            let reach: Double = cell * (colour == .black ? -0.38 : 0.38)
            let corners: [Spot] = [Spot(0, 1), Spot(0.87, -0.5), Spot(-0.87, -0.5)]
            let figure: Figure = .polygon(corners.map { geometry.centre(point) + $0 * reach })
            return [
                .fill(figure, .solid(colour == .black ? .black : .white)),
                .stroke(figure, tint(colour), width: cell / 14),
            ]
        case .moveNumber(let point, let number, let colour, let isLast):
            let (plain, red): (Tint, Tint) =
                colour == .black ? (.white, Tint(0xFF8273)) : (.black, Tint(0xC62A1D))
            let size: Double = cell * (number > 99 ? 0.36 : 0.46)
            return [
                .text(
                    String(number), centre: geometry.centre(point), size: size,
                    isLast ? red : plain, isBold: true)
            ]
        case .suggested(let point):
            return [
                disc(point, Tint.white.faded(0.55), 0.42), ring(point, .guide, 0.42, width: 0.11),
                disc(point, .guide, 0.16),
            ]
        case .fault(let point, true): return [ring(point, .accent, 0.52, width: 0.125)]
        case .fault(let point, false): return cross(point, .accent, 0.24, width: 0.125)
        case .variation(let point, let colour, let isMain):
            let circle: Figure = .circle(geometry.centre(point), radius: cell * 0.45)
            let dashes: [Double] = isMain ? [] : [cell * 0.14, cell * 0.095]
            return [
                .stroke(
                    circle, colour == .black ? .black : .white, width: cell * 0.075, dashes: dashes)
            ]
        case .candidate(let point, let chance, let isBest):
            return [
                disc(point, isBest ? .opinion : .lesserOpinion, 0.39),
                ring(point, .opinion, 0.39, width: 0.04),
                digits(point, Int(chance)),
            ]
        case .wins(let point, let moves):
            let corners: [Spot] = [Spot(0, 1), Spot(1, 0), Spot(0, -1), Spot(-1, 0)]
            let diamond: Figure = .polygon(corners.map { geometry.centre(point) + $0 * (cell / 2) })
            return [
                .fill(diamond, .solid(.guide)), .stroke(diamond, .white, width: cell * 0.04),
                digits(point, Int(moves)),
            ]
        case .played(let point, let games):
            let box: Figure = .box(
                corner: geometry.centre(point) - cell * 0.38, size: Spot(repeating: cell * 0.76),
                rounding: cell / 8)
            return [.fill(box, .solid(.ink)), digits(point, Int(games))]
        case .loses(let point): return cross(point, .loss, 0.175, width: 0.09)
        case .forbidden(let point):
            let slash: [Mark] = Array(cross(point, .loss, 0.175, width: 0.09).prefix(1))
            return [disc(point, .white, 0.275), ring(point, .loss, 0.275, width: 0.09)] + slash
        case .unproved(let point):
            return [disc(point, .paleOpinion, 0.15), ring(point, .opinion, 0.15, width: 0.04)]
        }
    }

    private func cross(_ point: Crossing, _ tint: Tint, _ reach: Double, width: Double) -> [Mark] {
        let centre: Spot = geometry.centre(point)
        let arms: [Spot] = [Spot(reach, reach) * cell, Spot(reach, -reach) * cell]
        return arms.map { .stroke(.line(centre - $0, centre + $0), tint, width: cell * width) }
    }

    private func digits(_ point: Crossing, _ number: Int) -> Mark {
        .text(
            String(number), centre: geometry.centre(point),
            size: cell * (number > 99 ? 0.34 : 0.42), .white, isBold: true)
    }

    private func tint(_ colour: Colour) -> Tint {
        colour == .black ? .blackThreat : .whiteThreat
    }

    private func line(_ span: GomokuCore.Span, _ tint: Tint, width: Double, dashes: [Double] = [])
        -> Mark
    {
        .stroke(
            .line(geometry.centre(span.start), geometry.centre(span.end)), tint,
            width: cell * width, dashes: dashes.map { cell * $0 })
    }

    private func disc(_ point: Crossing, _ tint: Tint, _ radius: Double) -> Mark {
        .fill(.circle(geometry.centre(point), radius: cell * radius), .solid(tint))
    }

    private func ring(_ point: Crossing, _ tint: Tint, _ radius: Double, width: Double) -> Mark {
        .stroke(.circle(geometry.centre(point), radius: cell * radius), tint, width: cell * width)
    }
}
