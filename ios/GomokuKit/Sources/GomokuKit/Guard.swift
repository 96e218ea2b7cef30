import GomokuCore

/// Drops a person's input on what has only just appeared under it. The core says what that is.
struct Guard {
    private var until: [String: Int] = [:]

    mutating func raise(_ raised: InputGuard, at now: Int) {
        for id in raised.ids { until[id] = now + Int(raised.millis) }
    }

    func stops(_ event: Event, at now: Int) -> Bool {
        let control: String = if case .press(let id) = event { id } else { "board" }
        return now < until[control, default: Int.min]
    }
}
