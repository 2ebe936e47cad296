//! Headless Chromium, driven through chromedriver, with a folder served to it from this machine.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tiny_http::{Header, Response, Server};

const PATIENCE: Duration = Duration::from_secs(120);
const FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
                     --disable-component-update --disable-sync --disable-dev-shm-usage --mute-audio";

pub struct Browser {
    driver: Child,
    session: String,
    server: Arc<Server>,
}

impl Browser {
    pub fn serving(folder: &Path) -> Self {
        let mut driver = Command::new("chromedriver").arg("--port=0").stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(driver.stdout.take().unwrap()).lines().map(Result::unwrap);
        let port = lines.find_map(|line| Some(line.split_once("successfully on port ")?.1.replace('.', ""))).unwrap();
        thread::spawn(move || lines.count());
        let mut browser = Self { driver, session: format!("http://127.0.0.1:{port}/session"), server: serve(folder) };

        let is_root = fs::metadata("/proc/self").is_ok_and(|process| process.uid() == 0);
        let flags: Vec<_> = FLAGS.split_whitespace().chain(is_root.then_some("--no-sandbox")).collect();
        let opened =
            browser.post("", json!({"capabilities": {"alwaysMatch": {"goog:chromeOptions": {"args": flags}}}}));
        browser.session += &format!("/{}", opened["sessionId"].as_str().unwrap());
        browser
    }

    #[track_caller]
    fn post(&self, path: &str, body: Value) -> Value {
        let response = minreq::post(format!("{}{path}", self.session)).with_body(body.to_string()).send().unwrap();
        assert_eq!(response.status_code, 200, "{body}: {}", response.as_str().unwrap());
        serde_json::from_slice::<Value>(response.as_bytes()).unwrap()["value"].take()
    }

    /// A command of the DevTools protocol. Input that is sent this way is the same to a page as a person's.
    pub fn command(&self, name: &str, parameters: Value) {
        self.post("/goog/cdp/execute", json!({"cmd": name, "params": parameters}));
    }

    pub fn before_each_page(&self, script: &str) {
        self.command("Page.addScriptToEvaluateOnNewDocument", json!({"source": script}));
    }

    pub fn open(&self, path: &str) {
        self.post("/url", json!({"url": format!("http://{}/{path}", self.server.server_addr())}));
    }

    #[track_caller]
    pub fn value(&self, expression: &str) -> Value {
        self.post("/execute/sync", json!({"script": format!("return ({expression})"), "args": []}))
    }

    #[track_caller]
    pub fn wait_for(&self, condition: &str) {
        let began = Instant::now();
        while self.value(&format!("Boolean({condition})")) != true {
            assert!(began.elapsed() < PATIENCE, "never {condition}\n{}", self.value("document.body.innerText"));
            thread::sleep(Duration::from_millis(20));
        }
    }

    pub fn set_screen(&self, [width, height]: [u32; 2], is_phone: bool) {
        let metrics = json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": is_phone});
        self.command("Emulation.setDeviceMetricsOverride", metrics);
        self.command("Emulation.setTouchEmulationEnabled", json!({"enabled": is_phone, "maxTouchPoints": 5}));
    }

    pub fn key(&self, kind: &str, code: &str, key: &str) {
        self.command("Input.dispatchKeyEvent", json!({"type": kind, "code": code, "key": key}));
    }

    pub fn type_key(&self, code: &str, key: &str) {
        ["keyDown", "keyUp"].into_iter().for_each(|kind| self.key(kind, code, key));
    }

    pub fn click(&self, button: &str, [x, y]: [f64; 2]) {
        for kind in ["mousePressed", "mouseReleased"] {
            self.command("Input.dispatchMouseEvent", json!({"type": kind, "button": button, "x": x, "y": y}));
        }
    }

    pub fn touch(&self, kind: &str, fingers: &[[f64; 2]]) {
        let points: Vec<_> = fingers.iter().zip(0..).map(|([x, y], id)| json!({"x": x, "y": y, "id": id})).collect();
        self.command("Input.dispatchTouchEvent", json!({"type": kind, "touchPoints": points}));
    }

    pub fn tap(&self, place: [f64; 2]) {
        self.touch("touchStart", &[place]);
        self.touch("touchEnd", &[]);
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        minreq::delete(&self.session).send().ok();
        self.driver.kill().and_then(|()| self.driver.wait()).ok();
        self.server.unblock();
    }
}

fn serve(folder: &Path) -> Arc<Server> {
    let server = Arc::new(Server::http("127.0.0.1:0").unwrap());
    let (requests, folder) = (Arc::clone(&server), folder.to_owned());
    thread::spawn(move || {
        for request in requests.incoming_requests() {
            let name = request.url().split('?').next().unwrap().trim_start_matches('/');
            let kind = if name.ends_with(".html") { "text/html" } else { "application/octet-stream" };
            let kind = Header::from_bytes("Content-Type", kind).unwrap();
            match File::open(folder.join(name)) {
                Ok(file) => request.respond(Response::from_file(file).with_header(kind)).ok(),
                Err(_) => request.respond(Response::empty(404)).ok(),
            };
        }
    });
    server
}
