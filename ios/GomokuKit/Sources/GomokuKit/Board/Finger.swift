import GomokuCore

/// What a view reports of the touches on it.
public enum TouchReport: Sendable {
    /// So many fingers came down, one of them here.
    case down(Spot, fingers: Int)
    case moved(Spot)
    case up(Spot, fingers: Int)
    case cancelled(fingers: Int)
}

/// Follows one finger over the board. A cancelled touch or a second finger places nothing.
public struct Finger: Sendable {
    /// The crossing under the finger, while it could still place a stone.
    public private(set) var aim: Crossing?
    private var fingersDown: Int = 0
    private var isSpoiled: Bool = false

    public init() {}

    /// Returns the crossing to tap, if the finger has just lifted from one.
    public mutating func follow(_ report: TouchReport, on geometry: BoardGeometry) -> Crossing? {
        aim = nil
        switch report {
        case .down(let spot, let fingers):
            fingersDown += fingers
            isSpoiled = fingersDown > 1
            if !isSpoiled { aim = geometry.nearest(spot) }
        case .moved(let spot):
            if !isSpoiled { aim = geometry.nearest(spot) }
        case .up(let spot, let fingers):
            fingersDown = max(0, fingersDown - fingers)
            if !isSpoiled { return geometry.nearest(spot) }
        case .cancelled(let fingers):
            fingersDown = max(0, fingersDown - fingers)
        }
        return nil
    }
}
