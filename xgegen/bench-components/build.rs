fn main() -> Result<(), xgegen::BuildError> {
    xgegen::BuildScript::new("army.yaml").run()
}
