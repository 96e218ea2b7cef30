import Foundation
import GomokuCore
import Observation

/// A point of the board. Apple's system headers have a `Point` of their own.
public typealias Crossing = GomokuCore.Point

/// Something for the user to hear or feel.
public enum Cue: Equatable, Sendable {
    case click
    case haptic(Haptic)
    /// For VoiceOver, which has no live regions.
    case announcement(String)
    /// For VoiceOver, which must find its place again.
    case newPage
    case notification(LocalNotification)
}

/// Sharing, pasting or picking a file. Its number tells it from an equal one before it.
public struct Request: Equatable, Sendable {
    let number: Int
    public let effect: Effect
}

/// The core's view, arranged as iOS presents it: a page, a sheet over it, and an alert over both.
@MainActor
@Observable
public final class AppModel {
    /// Any screen that is not in the sheet.
    public private(set) var page: Screen = .loading
    /// Options or settings. It outlasts `isSheetUp`, so that the sheet is not blank as it leaves.
    public private(set) var sheet: Screen = .loading
    public private(set) var isSheetUp: Bool = false
    public private(set) var dialog: Dialog?
    /// What the alert's field holds.
    public var typed: String = ""
    public private(set) var back: ButtonView?
    public private(set) var theme: Theme = .system
    public private(set) var keepsScreenAwake: Bool = false
    public private(set) var news: MenuEntry?
    public private(set) var refresh: BackgroundRefresh?
    /// The latest one, for the views to carry out.
    public private(set) var request: Request?

    @ObservationIgnored private var latest: AppView?
    @ObservationIgnored private var transitions: Int = 0
    /// The sheet follows this as soon as no alert is in its way.
    @ObservationIgnored private var wantsSheet: Bool = false
    /// An alert that has left, while no button has answered for it.
    @ObservationIgnored private var dismissed: Dialog?
    @ObservationIgnored private var afterRefresh: [@MainActor () -> Void] = []
    @ObservationIgnored private var finger: Place?
    private let driver: Driver
    private let scheduler: any Scheduler
    private let give: @MainActor (Cue) -> Void

    /// SwiftUI drops an alert that is presented while another alert, or a sheet, is moving.
    private static let transitionMillis: Int = 600

    /// `server` is the one that the app was built with. iOS restarts an app when `languages` change.
    public init(
        seed: UInt64, server: String?, languages: [String], storage: any Storage,
        network: any Network,
        scheduler: any Scheduler,
        give: @escaping @MainActor (Cue) -> Void
    ) {
        self.driver = Driver(seed: seed, storage: storage, network: network, scheduler: scheduler)
        self.scheduler = scheduler
        self.give = give
        driver.show = { [weak self] view, cues in self?.show(view, cues) }
        driver.request = { [weak self] effect in
            guard let self else { return }
            request = Request(number: (request?.number ?? 0) + 1, effect: effect)
        }
        // The system's generator is a secure one.
        let secret = Data((0..<32).map { _ in UInt8.random(in: UInt8.min...UInt8.max) })
        driver.send(.launch(secret: secret, server: server))
        driver.send(.languages(tags: languages))
    }

    public func setInSight(_ isInSight: Bool) {
        let offset = Int16(clamping: TimeZone.current.secondsFromGMT() / 60)
        driver.send(isInSight ? .foreground(utcOffsetMinutes: offset) : .background)
    }

    /// Looks for news of the online games, in a moment that iOS has granted.
    public func lookForNews(then done: @escaping @MainActor () -> Void) {
        afterRefresh.append(done)
        driver.send(.refresh)
    }

    public func receive(text: String) {
        driver.send(.record(bytes: Data(text.utf8)))
    }

    /// `describe` may be slow, so it runs on another thread.
    public func receiveFiles(_ describe: @escaping @Sendable () -> [ForeignFile]) {
        // The picker is still leaving.
        awaitTransition()
        driver.receiveFiles(describe)
    }

    public func pickingFailed(_ error: any Error) {
        awaitTransition()
        driver.send(.filesFailed(cause: error.causeWord))
    }

    public func sharingFailed(_ error: any Error) {
        driver.send(.shareFailed(cause: error.causeWord))
    }

    /// Hears where a finger has come down, before any control does.
    public func touched(at spot: Spot) {
        finger = Place(x: Float(spot.x), y: Float(spot.y))
    }

    /// The place is used up, since the next input may come from VoiceOver.
    private func input(_ event: Event) {
        let place: Place? = finger
        finger = nil
        driver.input(event, at: place)
    }

    public func press(_ button: ButtonView) {
        input(.press(id: button.id))
    }

    public func tap(_ crossing: Crossing) {
        input(.tap(point: crossing))
    }

    /// Shows the position with this many stones, in a review.
    public func scrub(to stones: Int) {
        input(.scrub(stones: UInt16(clamping: stones)))
    }

    /// Presses a button of the alert. iOS takes no touch on one that is still arriving.
    public func answer(_ button: ButtonView) {
        let asked: Dialog? = dialog ?? dismissed
        awaitTransition()
        (dialog, dismissed) = (nil, nil)
        let entersText: Bool = asked?.field != nil && button == asked?.accept
        driver.send(entersText ? .entered(text: typed) : .press(id: button.id))
    }

    /// Hears that the alert has left. SwiftUI may say so before it runs a button's action, so the
    /// alert counts as declined only if none follows.
    public func alertWasDismissed() {
        guard let shown = dialog else { return }
        (dialog, dismissed) = (nil, shown)
        awaitTransition()
    }

    /// Hears that the sheet was swiped away. SwiftUI may also say so of one that the core closed.
    public func sheetWasDismissed() {
        // An alert that is still waiting would take the press, so press until the sheet is down.
        while wantsSheet, let back { driver.send(.press(id: back.id)) }
    }

    private func show(_ view: AppView, _ cues: [Cue]) {
        let (wantedSheet, earlierPage, earlierWords) = (
            wantsSheet, page.kind, latest?.screen.spoken
        )
        latest = view
        switch view.screen {
        case .options, .settings: (sheet, wantsSheet) = (view.screen, true)
        // The pages about the app open inside the settings.
        case .menu where wantsSheet && !sheet.isOptions: sheet = view.screen
        case .loading, .home, .game, .lobby, .menu, .study:
            (page, wantsSheet) = (view.screen, false)
        }
        if wantsSheet != wantedSheet || transitions == 0 { arrange() }
        (back, theme, keepsScreenAwake) = (view.back, view.theme, view.keepsScreenAwake)
        for cue in cues { give(cue) }
        if earlierPage != page.kind { give(.newPage) }
        if let spoken = view.screen.spoken, spoken != earlierWords { give(.announcement(spoken)) }
        if let fresh = view.news, fresh != news {
            give(.announcement([fresh.button.label, fresh.about ?? ""].joined(separator: "\n")))
        }
        (news, refresh) = (view.news, view.refresh)
        if view.refresh?.isBusy != true {
            while let done = afterRefresh.popLast() { done() }
        }
    }

    /// Makes the next move towards the core's view. An alert that is up ignores changes and is lost
    /// with its sheet, so it leaves first and arrives last.
    private func arrange() {
        let next: Dialog? = latest?.dialog
        if dialog != nil && (dialog != next || isSheetUp != wantsSheet) {
            dialog = nil
            awaitTransition()
        } else if isSheetUp != wantsSheet {
            isSheetUp = wantsSheet
            awaitTransition()
        } else if dialog != next && transitions == 0 {
            if let field = next?.field { typed = field.text }
            dialog = next
        }
    }

    private func awaitTransition() {
        transitions += 1
        scheduler.after(millis: Self.transitionMillis) { [weak self] in
            guard let self else { return }
            if let left = dismissed, left == latest?.dialog, transitions == 1 {
                driver.send(.press(id: (left.decline ?? left.accept).id))
            }
            transitions -= 1
            if transitions == 0 {
                dismissed = nil
                arrange()
            }
        }
    }
}

extension Screen {
    fileprivate var isOptions: Bool {
        if case .options = self { true } else { false }
    }

    /// How things stand, on a screen that has a status.
    fileprivate var spoken: String? {
        switch self {
        case .game(let game): game.status.spoken
        case .lobby(let lobby): lobby.status.spoken
        case .study(let study): study.status.spoken
        case .loading, .home, .options, .settings, .menu: nil
        }
    }

    /// It changes when one page takes the place of another. The first page needs no cue.
    fileprivate var kind: Int {
        switch self {
        case .loading, .home, .options, .settings: 0
        case .game: 1
        case .menu: 2
        case .study: 3
        case .lobby: 4
        }
    }
}
