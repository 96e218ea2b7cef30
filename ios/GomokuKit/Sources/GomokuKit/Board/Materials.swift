import GomokuCore

/// The palette, the wood and the stones.
public enum Materials {
    /// A stone's radius, in cells.
    static let stoneRadius: Double = 0.47

    static func tint(_ paint: Paint, isDark: Bool = false) -> Tint {
        switch paint {
        case .black: .black
        case .white: .white
        case .ink: Tint(0x3B2710)
        case .grid: Tint(0x3B2710).faded(0.75)
        case .faintGrid: Tint(0x3B2710).faded(0.5)
        case .shade: Tint(0x3B2710).faded(0.28)
        case .veil: Tint.white.faded(0.55)
        case .accent: Tint(0xD63324)
        case .accentOnBlack: Tint(0xFF8273)
        case .accentOnWhite: Tint(0xC62A1D)
        case .guide: Tint(0x0F5643)
        case .overline: Tint(0x2B8BEA)
        case .blackThreat: Tint(0xC84FE0)
        case .whiteThreat: Tint(0x0B5FC4)
        case .opinion: Tint(0x0D3470)
        case .lesserOpinion: Tint(0x3A72B5)
        case .paleOpinion: Tint(0xE3EEFB)
        case .loss: Tint(0xA3170C)
        case .chartGround: Tint(isDark ? 0xBA8B4C : 0xDBAA62)
        case .blackLead: Tint(0x242527)
        }
    }

    /// A stone lit from the top left.
    static func stone(_ colour: Colour, at centre: Spot, radius: Double, opacity: Double = 1)
        -> [Mark]
    {
        let shades: [Int] =
            colour == .black ? [0x66686B, 0x242527, 0x060607] : [0xFFFFFF, 0xF3F0EA, 0xC7C1B6]
        let below: Spot = centre + Spot(0.08, 0.14) * radius
        let light: Spot = centre - Spot(0.35, 0.4) * radius
        let shadow: [Tint] = [0.5 * opacity * opacity, 0].map(Tint(0x201000).faded)
        return [
            .fill(
                .circle(below, radius: radius * 1.16),
                .radial(shadow, centre: below, from: radius * 0.81, to: radius * 1.16)),
            .fill(
                .circle(centre, radius: radius),
                .radial(
                    shades.map { Tint($0).faded(opacity) }, centre: light, from: 0, to: radius * 1.5
                )),
        ]
    }

    /// A stone beside text, or an empty ring for no colour. Its rim shows it against any theme.
    public static func icon(_ colour: Colour?, side: Double) -> [Mark] {
        let centre = Spot(repeating: side / 2)
        let radius = side * 0.38
        let dashes: [Double] = colour == nil ? [radius * 0.31, radius * 0.475] : []
        let rim: Mark = .stroke(
            .circle(centre, radius: radius), Tint(0x8B8275), width: 1, dashes: dashes)
        return (colour.map { stone($0, at: centre, radius: radius) } ?? []) + [rim]
    }

    /// Straight-grained wood. It is only dimmed at night, so that black stones still read as black.
    static func wood(size: Spot, isDark: Bool) -> [Mark] {
        let tones: [Int] = isDark ? [0xCFA669, 0xBA8B4C] : [0xEDCA8E, 0xDBAA62]
        let ground: Mark = .fill(
            .box(corner: .zero, size: size, rounding: 0),
            .linear(tones.map(Tint.init), from: .zero, to: size))
        // A fixed sequence, so that it is the same board every time.
        var state: UInt32 = 5
        func chance() -> Double {
            state = state &* 1_664_525 &+ 1_013_904_223
            return Double(state) / Double(UInt32.max)
        }
        let fibres: [Mark] = (0..<90).map { _ in
            let x = chance()
            func wander(_ y: Double) -> Spot { Spot(x + (chance() - 0.5) * 0.03, y) * size }
            let fibre: Outline = .curve(wander(0), wander(0.33), wander(0.67), wander(1))
            return .stroke(
                fibre, Tint(0x7A4A14).faded(0.015 + chance() * 0.04),
                width: size.x * (0.001 + chance() * 0.006))
        }
        return [ground] + fibres
    }
}
