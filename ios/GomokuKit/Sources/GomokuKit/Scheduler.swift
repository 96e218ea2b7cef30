import Dispatch
import Foundation
import GomokuCore

public enum Lane: Sendable {
    /// One operation at a time, in order.
    case disk
    case thinking
    /// Another app may be slow to give a file, and must not hold up the saves.
    case foreignFiles
}

/// Threads and time, which the core does without. Tests bring their own.
@MainActor
public protocol Scheduler {
    /// The Unix time in milliseconds.
    var now: Int { get }
    /// In milliseconds, on a clock that the user can't set.
    var steadyNow: Int { get }
    func run(
        on lane: Lane, _ work: @escaping @Sendable () -> Event,
        then answer: @escaping @MainActor @Sendable (Event) -> Void)
    func after(millis: Int, _ action: @escaping @MainActor @Sendable () -> Void)
}

@MainActor
public struct DispatchScheduler: Scheduler {
    private let start: ContinuousClock.Instant = ContinuousClock.now
    private let disk: DispatchQueue = DispatchQueue(label: "org.gomoku.disk", qos: .userInitiated)

    public var now: Int { Int(Date().timeIntervalSince1970 * 1000) }

    public init() {}

    public func run(
        on lane: Lane, _ work: @escaping @Sendable () -> Event,
        then answer: @escaping @MainActor @Sendable (Event) -> Void
    ) {
        let queue: DispatchQueue = lane == .disk ? disk : .global(qos: .userInitiated)
        queue.async {
            let event = work()
            DispatchQueue.main.async { answer(event) }
        }
    }

    public var steadyNow: Int { Int((ContinuousClock.now - start) / Duration.milliseconds(1)) }

    public func after(millis: Int, _ action: @escaping @MainActor @Sendable () -> Void) {
        DispatchQueue.main.asyncAfter(deadline: .now() + .milliseconds(millis)) { action() }
    }
}
