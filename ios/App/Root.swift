import GomokuCore
import GomokuKit
import SwiftUI
import UIKit
import UniformTypeIdentifiers

/// The whole interface: a page, a sheet over it, and an alert over whichever is on top.
struct Root: View {
    let model: AppModel
    @Environment(\.scenePhase) private var phase: ScenePhase
    @State private var isPicking: Bool = false
    private var exchange: Exchange { Exchange(model: model) }

    var body: some View {
        // Read here, so that the view observes it whenever SwiftUI asks the binding.
        let isSheetUp: Bool = model.isSheetUp
        let sheet = Binding<Bool>(
            get: { isSheetUp }, set: { isUp in if !isUp { model.sheetWasDismissed() } })
        Layer(model: model, isSheet: false)
            .sheet(isPresented: sheet) { Layer(model: model, isSheet: true) }
            .onChange(of: phase, initial: true) {
                for window in windows { TouchWatcher.watch(window, for: model) }
            }
            .onChange(of: model.theme, initial: true) { apply(model.theme) }
            .onChange(of: model.keepsScreenAwake, initial: true) {
                UIApplication.shared.isIdleTimerDisabled = model.keepsScreenAwake
            }
            .onChange(of: phase, initial: true) {
                model.setInSight(phase == .active)
                if phase == .active { Notifier.withdrawAll() }
            }
            .onChange(of: phase) { if phase == .background { Notifier.schedule(for: model) } }
            .onChange(of: model.refresh?.asksLeave == true, initial: true) {
                if model.refresh?.asksLeave == true { Notifier.askLeave() }
            }
            .onChange(of: model.request) { carryOut(model.request?.effect) }
            .onOpenURL { (url: URL) in
                if url.isFileURL {
                    exchange.open([url])
                } else {
                    model.receive(text: url.absoluteString)
                }
            }
            // A record has no type of its own, and is known by its content.
            .fileImporter(
                isPresented: $isPicking, allowedContentTypes: [UTType.data],
                allowsMultipleSelection: true
            ) {
                (result: Result<[URL], any Error>) in
                switch result {
                case .success(let files): exchange.open(files)
                case .failure(let error): model.pickingFailed(error)
                }
            }
    }

    private func carryOut(_ effect: Effect?) {
        switch effect {
        case .shareText(let text): exchange.share(text)
        case .shareFile(let name, let bytes): exchange.share(file: bytes, name: name)
        case .shareExport(let name): exchange.share(Exports.file(name))
        case .sharePicture(let name, let board): exchange.share(picture: board, name: name)
        case .paste: exchange.paste()
        case .pickFile: isPicking = true
        default: break
        }
    }

    /// The window's style reaches sheets and alerts too, and can go back to following the system.
    private func apply(_ theme: Theme) {
        let style: UIUserInterfaceStyle =
            theme == .system ? .unspecified : theme == .dark ? .dark : .light
        for window in windows { window.overrideUserInterfaceStyle = style }
    }

    private var windows: [UIWindow] {
        UIApplication.shared.connectedScenes.flatMap { ($0 as? UIWindowScene)?.windows ?? [] }
    }
}

/// The page or the sheet. An alert must be presented by the one that is on top.
private struct Layer: View {
    let model: AppModel
    let isSheet: Bool

    var body: some View {
        let dialog: Dialog? = model.isSheetUp == isSheet ? model.dialog : nil
        let isAlertUp = Binding<Bool>(
            get: { dialog != nil },
            set: { isUp in if !isUp && dialog != nil { model.alertWasDismissed() } })
        NavigationStack {
            ZStack {
                Color.paper.ignoresSafeArea()
                screen
                if let news = model.news, model.isSheetUp == isSheet {
                    MenuRow(entry: news, model: model).padding(.horizontal, 12).card(Color.notice)
                        .padding(.horizontal, 8)
                        .frame(maxWidth: 280, maxHeight: .infinity, alignment: .top)
                        .frame(maxWidth: .infinity, alignment: .trailing).padding(.horizontal, 48)
                }
            }
            .navigationBarTitleDisplayMode(.inline)
        }
        .alert(dialog?.title ?? "", isPresented: isAlertUp, presenting: dialog) {
            (dialog: Dialog) in
            if let field = dialog.field {
                TextField(
                    field.label,
                    text: Binding<String>(get: { model.typed }, set: { model.typed = $0 })
                )
                .keyboardType(field.isProse || field.isName ? .default : .URL)
                .textInputAutocapitalization(
                    field.isProse ? .sentences : field.isName ? .words : .never
                )
                .autocorrectionDisabled(!field.isProse)
            }
            if let decline = dialog.decline {
                Button(dialog.accept.label, role: dialog.isDestructive ? .destructive : nil) {
                    model.answer(dialog.accept)
                }
                Button(decline.label, role: .cancel) { model.answer(decline) }
            } else {
                Button(dialog.accept.label, role: .cancel) { model.answer(dialog.accept) }
            }
        } message: { (dialog: Dialog) in
            Text(verbatim: dialog.message)
        }
    }

    @ViewBuilder private var screen: some View {
        switch isSheet ? model.sheet : model.page {
        case .loading: EmptyView()
        case .home(let home): HomeScreen(home: home, model: model)
        case .options(let options): OptionsScreen(options: options, model: model)
        case .game(let game): GameScreen(game: game, model: model)
        case .lobby(let lobby): LobbyScreen(lobby: lobby, model: model)
        // Each menu has a scroll position of its own.
        case .menu(let menu): MenuScreen(menu: menu, model: model).id(menu.title)
        case .study(let study): StudyScreen(study: study, model: model)
        case .settings(let settings): SettingsScreen(settings: settings, model: model)
        }
    }
}
