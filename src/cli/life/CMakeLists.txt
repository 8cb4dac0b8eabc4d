target_sources(accrue_commands PRIVATE
  census.cpp census_report.cpp group.cpp identify.cpp identity_report.cpp picture_options.cpp
  recorder.cpp rules.cpp run.cpp screen.cpp search.cpp)
