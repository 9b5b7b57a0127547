// The `main` of every C++ test. Beside doctest's usual output, it records each test case in the
// JUnit file that Bazel asks for, which is where `./dev test` takes its counts from.
#define DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN
#include <doctest/doctest.h>

#include <cstdlib>
#include <fstream>
#include <string>
#include <utility>
#include <vector>

namespace {

/// doctest's own JUnit reporter would replace the console output, and counts subcases as cases.
class BazelReport : public doctest::IReporter {
 public:
  explicit BazelReport(const doctest::ContextOptions& /*options*/) {}

  void test_case_start(const doctest::TestCaseData& test) override { current_ = test.m_name; }

  void test_case_end(const doctest::CurrentTestCaseStats& stats) override {
    cases_.push_back({std::move(current_), stats.testCaseSuccess});
  }

  void test_run_end(const doctest::TestRunStats& /*stats*/) override {
    const char* path = std::getenv("XML_OUTPUT_FILE");
    if (path == nullptr) return;
    std::ofstream file(path);
    doctest::XmlWriter xml(file);
    const auto suite = xml.scopedElement("testsuite");
    for (const Case& test : cases_) {
      auto element = xml.scopedElement("testcase");
      element.writeAttribute("name", test.name);
      if (!test.passed) xml.scopedElement("failure");
    }
  }

  void report_query(const doctest::QueryData& /*query*/) override {}
  void test_run_start() override {}
  void test_case_reenter(const doctest::TestCaseData& /*test*/) override {}
  void test_case_exception(const doctest::TestCaseException& /*exception*/) override {}
  void test_case_skipped(const doctest::TestCaseData& /*test*/) override {}
  void subcase_start(const doctest::SubcaseSignature& /*subcase*/) override {}
  void subcase_end() override {}
  void log_assert(const doctest::AssertData& /*assertion*/) override {}
  void log_message(const doctest::MessageData& /*message*/) override {}

 private:
  struct Case {
    std::string name;
    bool passed;
  };

  std::string current_;
  std::vector<Case> cases_;
};

DOCTEST_REGISTER_LISTENER("bazel", 1, BazelReport);

}  // namespace
